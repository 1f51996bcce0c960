#pragma once

#include <QMap>
#include <QStringList>

namespace tw {

class JsonReader;

/// Conditions by the fact's name, for meetsConditions().
using Conditions = QMap<QString, QString>;

/// Someone who publishes ready wheels of a package.
struct Publisher
{
    enum class Kind { GitHub, Index, PyPi };

    QString name;
    Kind kind = Kind::Index;
    QString location; ///< "owner/repository", the URL of a page of links, or a PyPI project's name.
    Conditions when;
    QString version;     ///< A condition on the wheel's version.
    QString labelPrefix; ///< How the part of the version after "+" must begin, such as with a commit.
    /// What the wheel's name must state, "torch" and "cuda", because nothing else here pins it.
    QStringList states;
    bool anyCudaMinor = false; ///< The publisher says that only CUDA's major version matters.
};

/// Records each fault in the reader.
Publisher readPublisher(const JsonReader &reader);

} // namespace tw
