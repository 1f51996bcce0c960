#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/build/offers.h"

namespace tw::gui {

/// Where a diagnosis is shown, which decides what its buttons say.
enum class FixUse {
    Retry,  ///< After a failed build.
    Plan,   ///< Before a build. Every cause is an obstacle, so none is folded away.
    Repair, ///< Without a build.
    Suggest ///< Nothing has gone wrong.
};

/// What happened in plain words, the lines that show it, and what to do about it.
class DiagnosisCard : public Group
{
    Q_OBJECT

public:
    DiagnosisCard(LazyKnowledge knowledge, FixUse use);

    /// Without a context, the causes are shown and their fixes are still awaited.
    void present(const Diagnosis &diagnosis, const std::optional<FixContext> &context, const QStringList &tried = {});
    /// Shows fixes that belong to no cause.
    void presentOffers(const QList<FixOffer> &offers, const FixContext &context);

signals:
    void evidenceChosen(qint64 line);
    void fixChosen(const tw::FixOffer &offer, const tw::FixContext &context);

private:
    struct Advice
    {
        Finding finding;
        CauseText text;
        QList<FixOffer> offers;
    };

    void display(const QList<Advice> &advice);
    QWidget *causeCard(const Advice &advice);
    QLayout *evidence(const Finding &finding);
    QWidget *offerBox(const FixOffer &offer, bool first);
    QWidget *fixButton(const FixOffer &offer, bool first);
    QLayout *folds(const Advice &advice);

    LazyKnowledge m_knowledge;
    FixUse m_use;
    std::optional<FixContext> m_context;
    Job m_job;
};

/// A card whose fixes act on the session's machine. One for a single build opens the wizard with it.
DiagnosisCard *repairCard(Session &session, FixUse use = FixUse::Repair);

/// What a fix acts on when there is no build; empty while the session is detecting.
std::optional<FixContext> repairContext(const Session &session);

} // namespace tw::gui
