#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/wizard/draft.h"
#include "core/packages/identified_source.h"

#include <QTimer>

namespace tw::gui {

/// The known packages as cards, and one field that searches them or takes any other source.
class PackageStep : public QWidget
{
public:
    explicit PackageStep(Draft &draft);

    /// A search, or anything that resolveSource() takes.
    void enter(const QString &text);
    /// Says so when the user came here from a fix, which has made choices already.
    void setHasFix(bool on);

private:
    void filter();
    void resolve();
    void lookUp();
    void showSource(const QString &typed, const Result<IdentifiedSource> &source);
    QWidget *lookUpOffer(const QString &name);
    QWidget *recipeTile(const Recipe &recipe, const QString &source, const QString &description);

    Draft &m_draft;
    std::optional<RecipeBook> m_book;
    QLineEdit *m_field;
    Group *m_hint = new Group;
    Group *m_results;
    bool m_offersLookUp = false;
    QTimer m_typingPause;
    Job m_bookJob;
    Job m_resolveJob;
};

} // namespace tw::gui
