#pragma once

#include "core/base/sentence.h"
#include "core/knowledge/tables.h"
#include "core/machine/machine.h"

namespace tw {

/// The triton-windows for one torch on one machine.
struct TritonChoice
{
    QString series; ///< The nearest release that the tables know: "3.8". Empty when torch predates them all.
    /// For pip and for meetsCondition(): "==3.6.*", or ">=3.8,<3.10" where a nearer one may have been published since.
    QString versions;
    Sentence doubt;       ///< Why it is untested; empty when it is the release that goes with this torch.
    Sentence noWheel;     ///< Says that there is none for this Python; empty when there is one.
    Sentence remedy;      ///< For `noWheel`.
    bool mayCome = false; ///< For `noWheel`: that release is still the newest, so one may have been published since.
};

/// For the machine's first Python and its newest GPU. `torch` is the installed version, or one on offer.
TritonChoice chooseTriton(const Tables &tables, const Machine &machine, const QString &torch);

} // namespace tw
