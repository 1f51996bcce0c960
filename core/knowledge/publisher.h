#pragma once

#include <QMap>
#include <QStringList>

namespace tw {

class JsonReader;

/// Conditions by the fact's name, for meetsConditions().
using Conditions = QMap<QString, QString>;

/// One place where someone publishes ready wheels, and how the names there read. docs/wheels.md describes the fields.
struct Publisher
{
    enum class Kind { GitHub, Index, PyPi, HuggingFace };

    QString name;
    Kind kind = Kind::Index;
    QString location; ///< "owner/repository", the URL of a page of links, or a PyPI project's name.
    Conditions when;
    QString version;     ///< A condition on the wheel's version.
    QString labelPrefix; ///< How the part of the version after "+" must begin, such as with a commit.
    /// What the wheel's name must state, "torch" and "cuda", because nothing else here pins it.
    QStringList states;
    bool anyCudaMinor = false; ///< The publisher says that only CUDA's major version matters.
    QString anyTorchPatch;     ///< A condition: the torches for which the publisher says that another patch will do.
    bool unmarkedNightlies = false; ///< Its wheels for a nightly of torch can bear the release's number.
    bool preReleases = false;       ///< What it marks as a pre-release on GitHub is meant for use.
    bool purePython = false;        ///< The package needs no compiled code, so a wheel for any platform will do.

    // The plan fills these in.
    QString distribution;  ///< The name of the wheels to look for; empty for the recipe's.
    QString usualVersions; ///< A further condition on the wheel's version: the user's bounds, or else the usual ones.
    QString namedVersion;  ///< The one version that the user asked for.
};

/// A package that a publisher has. Its name does not identify the code, so the upstream does.
struct PublishedPackage
{
    QString distribution;
    QStringList upstreams; ///< The repositories of the code that the wheels were made from.
    QString subfolder;
    bool onPyPi = false; ///< PyPI's project of this name is the same code.
    bool fork = false;   ///< It differs from the original of the same name, and never stands in for that.
    Conditions when;
    QString usualVersions;
    QString labelPrefix;
    QList<Publisher> places; ///< Its own, or else those of its file.
};

/// A file in resources/publishers/.
struct PublisherFile
{
    QString id;
    int rank = 100; ///< The lowest is asked first.
    QList<PublishedPackage> packages;
    QList<Publisher> placesForAnyName; ///< Those that may be asked for any of PyPI's names.
};

/// Each records its faults in the reader.
Publisher readPublisher(const JsonReader &reader);
PublisherFile readPublisherFile(const JsonReader &reader);

/// The placeholders that a publisher may use beside the plan's facts.
QStringList publisherPlaceholders();

} // namespace tw
