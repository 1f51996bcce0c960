#include "core/base/json.h"
#include "core/plan/plan.h"

namespace tw {

namespace {

Json optionToJson(const Option &option)
{
    const char *fit = option.fit == Fit::Fits ? "fits" : option.fit == Fit::Untested ? "untested" : "does-not-fit";
    return {{"value", option.value},
            {"label", option.label},
            {"fit", fit},
            {"reason", option.reason},
            {"chosen", option.chosen}};
}

Json blockerToJson(const Blocker &blocker)
{
    return {{"id", blocker.id},
            {"detail", blocker.detail},
            {"remedy", blocker.remedy},
            {"fix", blocker.fix},
            {"values", blocker.values}};
}

Json precautionToJson(const Precaution &precaution)
{
    return {{"id", precaution.id}, {"detail", precaution.detail}};
}

Json sourceToJson(const Source &source)
{
    static const QMap<Source::Kind, QString> kinds{{Source::Kind::Folder, u"folder"_s},
                                                   {Source::Kind::Archive, u"archive"_s},
                                                   {Source::Kind::ArchiveUrl, u"archive-url"_s},
                                                   {Source::Kind::Git, u"git"_s},
                                                   {Source::Kind::PyPi, u"pypi"_s},
                                                   {Source::Kind::Wheel, u"wheel"_s},
                                                   {Source::Kind::WheelUrl, u"wheel-url"_s}};
    return {{"kind", kinds.value(source.kind)}, {"location", source.location},   {"ref", source.ref},
            {"notAfter", source.notAfter},      {"subfolder", source.subfolder}, {"submodules", source.submodules}};
}

} // namespace

Json planToJson(const Plan &plan)
{
    Json prepended = Json::object();
    for (const auto &[name, folders] : plan.environment.prepend.asKeyValueRange())
        prepended[name.toStdString()] = folders;
    return {{"schema", 1},
            {"buildable", plan.buildable()},
            {"recipe", plan.recipe.id},
            {"source", sourceToJson(plan.source)},
            {"python", plan.python.executable},
            {"torch", plan.python.packages.value(u"torch"_s)},
            {"msvc", plan.msvc ? plan.msvc->toolset : QString()},
            {"compiler", plan.compiler ? plan.compiler->name + u' ' + plan.compiler->version : QString()},
            {"cuda", plan.cuda ? plan.cuda->version : QString()},
            {"cudaFolder", plan.cuda ? plan.cuda->path : QString()},
            {"architectures", plan.architectures},
            {"jobs", plan.jobs},
            {"spareJobs", plan.spareJobs},
            {"environment", plan.environment.set},
            {"prepend", prepended},
            {"unset", plan.environment.unset},
            {"sourcePatches", plan.sourcePatches},
            {"blockers", jsonArray(plan.blockers, blockerToJson)},
            {"precautions", jsonArray(plan.precautions, precautionToJson)},
            {"notes", plan.notes},
            {"missingAtRunTime", plan.missingAtRunTime},
            {"missingFeatures", plan.missingFeatures},
            {"publishers", jsonArray(plan.publishers, [](const Publisher &publisher) { return publisher.name; })},
            {"options",
             {{"msvc", jsonArray(plan.msvcOptions, optionToJson)},
              {"cuda", jsonArray(plan.cudaOptions, optionToJson)},
              {"torch", jsonArray(plan.torchOptions, optionToJson)}}}};
}

} // namespace tw
