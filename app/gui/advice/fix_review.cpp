#include "app/gui/advice/fix_review.h"

#include "app/gui/kit/progress_dialog.h"
#include "core/platform/files.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace tw::gui {
namespace {

class DiffHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        if (text.startsWith(u"+++") || text.startsWith(u"---") || text.startsWith(u"@@"))
            setFormat(0, int(text.size()), colour(Tone::Muted));
        else if (text.startsWith(u'+') || text.startsWith(u'-'))
            setFormat(0, int(text.size()), colour(text.startsWith(u'+') ? Tone::Good : Tone::Bad));
    }
};

QWidget *diffBox(const QString &diff)
{
    if (diff.isEmpty())
        return nullptr;
    QPlainTextEdit *editor = named(codeBox(diff, Tr::tr("What will change")), "diff");
    new DiffHighlighter(editor->document());
    return editor;
}

class FixDialog : public Dialog
{
public:
    FixDialog(QWidget *window, const FixInfo &fix, const FixPreview &preview, const QString &python,
              const QString &agreeText)
        : Dialog(window, "fixDialog", Tr::tr("What will change"))
    {
        QPushButton *agree = button(
            "agree", agreeText, [this] { accept(); }, ButtonLook::Primary);
        QPushButton *cancel = button("cancel", Tr::tr("Cancel"), [this] { reject(); });
        QList<Item> items{label(fix.title, Look::Heading), label(preview.summary), fixCosts(fix)};
        // Beside the places that do change, it would look as if this Python changed too.
        if (!python.isEmpty() && !(preview.summary + preview.changes.join(u' ')).contains(QDir::separator()))
            items << label(u"Python: "_s + nativePath(python), Look::Small);
        if (preview.alreadyApplied)
            items << notice(Tone::Good, Tr::tr("This fix is already in place."));
        if (!preview.changes.isEmpty()) {
            items << label(Tr::tr("What will change"), Look::Caption)
                  << bulletList(preview.changes, Glyph::Document, Tone::Muted);
        }
        items << diffBox(preview.diff);
        if (!preview.licenceName.isEmpty()) {
            agree->setEnabled(false);
            items << licences(preview.licences(), agree);
        }
        present(column(items), {grow(), cancel, agree}, preview.diff.isEmpty() ? 660 : 860);
        cancel->setFocus();
    }

private:
    static QWidget *licences(const QList<Licence> &licences, QPushButton *agree)
    {
        QList<Item> lines;
        for (const Licence &licence : licences) {
            QPushButton *read =
                button("readLicence", Tr::tr("Read the licence"), [url = QUrl(licence.url)] { openWebPage(url); });
            read->setAccessibleDescription(licence.name);
            lines << row({grow(label(licence.name, Look::Strong)), read});
        }
        const QString words =
            licences.size() == 1 ? Tr::tr("I accept this licence") : Tr::tr("I accept these licences");
        lines << checkBox("licence", words, false, [agree](bool on) { agree->setEnabled(on); });
        return frame(column(lines, 6), "accent", {14, 12, 14, 12});
    }
};

} // namespace

QLayout *fixCosts(const FixInfo &fix)
{
    QStringList facts;
    if (fix.scope == FixInfo::Scope::Build)
        facts << Tr::tr("For this build only");
    else if (fix.scope == FixInfo::Scope::Disk)
        facts << Tr::tr("Changes files on this PC");
    facts << fix.cost.size << fix.cost.time << (fix.cost.admin ? Tr::tr("Needs administrator rights") : QString());
    const QStringList risks = fix.cost.risk.isEmpty() ? QStringList() : QStringList{fix.cost.risk};
    return column({label(joinedFacts(facts), Look::Small), bulletList(risks, Glyph::Warning, Tone::Warning)}, 6);
}

void reviewFix(QWidget *window, const FixOffer &offer, const FixContext &context, const QString &agreeText,
               const std::function<void()> &onAgreed)
{
    if (offer.fix.scope == FixInfo::Scope::Build) {
        onAgreed();
        return;
    }
    auto *dialog = new FixDialog(window, offer.fix, offer.preview.value_or(FixPreview()),
                                 context.machine.pythons.value(0).executable, agreeText);
    QObject::connect(dialog, &QDialog::accepted, window, onAgreed);
}

void carryOutFix(QWidget *window, Session &session, const FixOffer &offer, const FixContext &context,
                 const std::function<void(const Choices &)> &onApplied, Ending ending)
{
    const auto finish = [window, &session, fix = offer.fix, onApplied, ending](const FixOutcome &outcome) {
        if (fix.scope == FixInfo::Scope::Disk) {
            if (outcome.python.isEmpty())
                session.detect();
            else
                session.choosePython(outcome.python);
            if (ending == Ending::Message)
                showMessage(window, Tr::tr("Done: %1").arg(fix.title), outcome.message);
        }
        onApplied(outcome.choices);
    };
    const auto apply = [offer, context](const Worker &task) {
        return applyAgreedFix(offer.fix, offer.preview.value_or(FixPreview()), context, task);
    };
    reviewFix(window, offer, context, Tr::tr("Go ahead"), [=, &session] {
        ProgressDialog::run(window, offer.fix.title, apply, finish, [&session] { session.detect(); });
    });
}

} // namespace tw::gui
