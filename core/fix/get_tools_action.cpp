#include "core/base/json.h"
#include "core/fix/lacking_tools.h"
#include "core/fix/private_tool.h"
#include "core/platform/files.h"

#include <algorithm>
#include <list>

namespace tw {
namespace {

/// One of the fixes. What is prepared refers to the other fields, so it stays where it is made.
struct ToolsPart
{
    FixInfo fix;
    JsonReader action{*fix.action, fix.id};
    PreparedFix prepared;
};

struct ToolsOrder
{
    FixContext context;
    std::list<ToolsPart> parts;

    QList<std::shared_ptr<PrivateTool>> tools() const
    {
        QList<std::shared_ptr<PrivateTool>> tools;
        for (const ToolsPart &part : parts) {
            if (part.prepared.tool)
                tools << part.prepared.tool;
        }
        return tools;
    }
};

FixPreview previewOfOrder(const ToolsOrder &order)
{
    FixPreview preview;
    ToolSize size;
    for (const std::shared_ptr<PrivateTool> &tool : order.tools()) {
        size += tool->size;
        preview.changes << Tr::tr("%1, from %2 (%3), into %4")
                               .arg(tool->label.text(), tool->origin, formatSize(tool->size.download),
                                    nativePath(tool->folder));
        for (const Licence &licence : std::as_const(tool->licences))
            preview.addLicence(licence);
    }
    for (const ToolsPart &part : order.parts) {
        if (!part.prepared.tool)
            preview.changes << part.prepared.preview.summary << part.prepared.preview.changes;
    }
    const QString undo = Tr::tr("You can take it back afterwards, under Changes.");
    preview.summary = size.download > 0 ? describeToolSize(size, order.context.knowledge) + u' ' + undo : undo;
    return preview;
}

/// Gives `cause`, with what could not be taken back.
Error takeBackParts(const QStringList &newestFirst, const Error &cause)
{
    for (const QString &id : newestFirst) {
        if (const Result<Change> undone = undoChange(id); !undone)
            return failure(Sentence::joined({cause.messageSentence(), undone.error().messageSentence()}),
                           undone.error().nextStepSentence());
    }
    return cause;
}

Result<FixOutcome> carryOutOrder(const FixRequest &request, const ToolsOrder &order, const Task &task)
{
    if (const Status fetched = downloadTools(order.tools(), task); !fetched)
        return fetched.error();
    Choices choices = request.context.choices;
    QStringList changes;
    QList<Sentence> messages;
    for (const ToolsPart &part : order.parts) {
        const Result<FixOutcome> outcome = task.isCancelled() ? cancelled() : part.prepared.run(task);
        if (!outcome)
            return takeBackParts(changes, outcome.error());
        changes.prepend(outcome->changeId);
        changes.removeAll(QString());
        messages << outcome->messageSource;
        if (const std::shared_ptr<PrivateTool> &tool = part.prepared.tool; tool && tool->choice)
            choices.*tool->choice = tool->folder;
    }
    for (const std::shared_ptr<PrivateTool> &tool : order.tools())
        removeArchives(*tool);
    // Otherwise the changes join those of a set-up.
    const bool isOwnGroup = request.context.changeGroup.isEmpty();
    Result<FixOutcome> outcome =
        request.outcome(isOwnGroup ? order.context.changeGroup : changes.value(0), Sentence::joined(messages));
    outcome->choices = choices;
    return outcome;
}

} // namespace

Result<PreparedFix> prepareGetTools(const FixRequest &request)
{
    const auto order = std::make_shared<ToolsOrder>();
    order->context = request.context;
    if (order->context.changeGroup.isEmpty())
        order->context.changeGroup = newChangeGroup();
    for (const FixInfo &fix : fixesForLackingTools(request.context)) {
        ToolsPart &part = order->parts.emplace_back(ToolsPart{.fix = fix});
        const Result<PreparedFix> prepared =
            prepareFix({.fix = part.fix, .action = part.action, .context = order->context});
        if (!prepared)
            return prepared.error();
        part.prepared = *prepared;
    }
    order->parts.remove_if([](const ToolsPart &part) { return part.prepared.preview.alreadyApplied; });
    if (order->parts.empty())
        return alreadyApplied(Tr::tr("This build lacks no tool that Torchwright can fetch."));
    // The parts that still need the network come first: a failure there then has no unpacked tool to take back.
    order->parts.sort(
        [](const ToolsPart &one, const ToolsPart &other) { return !one.prepared.tool && other.prepared.tool; });
    return PreparedFix{.preview = previewOfOrder(*order),
                       .run = [=](const Task &task) { return carryOutOrder(request, *order, task); }};
}

} // namespace tw
