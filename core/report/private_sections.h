#pragma once

#include "core/knowledge/knowledge.h"

#include <QRegularExpression>

namespace tw {

/// Leaves out the parts of a log that redaction.json lists under "sections", such as a ComfyUI report's workflow.
class PrivateSections
{
public:
    explicit PrivateSections(const Knowledge &knowledge);

    /// Takes a log's whole lines, a batch at a time. Their line ends stay, so that the evidence keeps its numbers.
    QString without(const QString &lines);

private:
    struct Section
    {
        QRegularExpression from;
        QRegularExpression to;
        bool isOpen = false;
    };

    static QString without(Section &section, const QString &lines);

    QList<Section> m_sections;
};

} // namespace tw
