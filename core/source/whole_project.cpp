#include "core/source/whole_project.h"

#include "core/platform/files.h"
#include "core/source/source_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {

bool isRequirementsName(const QString &fileName)
{
    static const QRegularExpression name(uR"((?i)req(uirement)?s.*\.(txt|in)\z|(env|conda).*\.ya?ml\z)"_s);
    return fileName.contains(name);
}

bool listsRequirements(const QString &folder)
{
    return std::ranges::any_of(QDir(folder).entryList(QDir::Files), isRequirementsName);
}

bool isNodePack(const QString &folder)
{
    static const QRegularExpression sign(uR"(NODE_CLASS_MAPPINGS|comfy_entrypoint|\[tool\.comfy\])"_s);
    return (projectFileText(folder, u"__init__.py"_s) + projectFileText(folder, u"pyproject.toml"_s)).contains(sign);
}

Error wholeProjectError(const QString &path)
{
    return badInput(Tr::sentence("%1 is a whole project, and not one package.").arg(nativePath(path)),
                    Tr::sentence("Give the project's folder to Make my app work, or to \"torchwright-cli setup\"."));
}

} // namespace tw
