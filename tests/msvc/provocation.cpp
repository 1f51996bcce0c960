#include "tests/msvc/provocation.h"

#include "core/build/builder.h"
#include "core/build/work_folder.h"
#include "core/platform/files.h"
#include "core/source/source_folder.h"

#include <QScopeGuard>

namespace tw::test {
namespace {

constexpr auto moduleSource = R"(#include <Python.h>

PyMODINIT_FUNC PyInit__C()
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C", "Built for real.", -1, nullptr};
    return PyModule_Create(&definition);
}
)";

constexpr auto plainSetup = R"(from setuptools import Extension, setup
%1
setup(name="sample", version="1.0", packages=["sample"], ext_modules=[Extension("sample._C", %2, %3)])
)";

constexpr auto torchSetup = R"(from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension
Extension = CUDAExtension
%1
setup(name="sample", version="1.0", packages=["sample"], ext_modules=[Extension("sample._C", %2, %3)],
      cmdclass={"build_ext": BuildExtension})
)";

Json readCase(const QString &name, const Json &changes)
{
    Json fields = {{"torch", "2.10"}, {"cuda", {"13.0"}}, {"arch", "8.6"}};
    fields.update(valueOrAbort(readJsonFile(sourcePath(u"tests/msvc/cases/%1.json"_s.arg(name)))));
    fields.update(changes);
    return fields;
}

/// Takes the folders whose path holds `part` out of a list such as PATH.
void dropFolders(QProcessEnvironment &environment, const QString &variable, const QString &part)
{
    QStringList folders = environment.value(variable).split(u';');
    folders.removeIf([&](const QString &folder) { return folder.contains(part, Qt::CaseInsensitive); });
    environment.insert(variable, folders.join(u';'));
}

} // namespace

Provocation::Provocation(const QString &name, const Json &changes)
    : m_name(name), m_case(readCase(name, changes)), m_user(fields().strings("cuda"))
{
    const JsonReader reader = fields();
    reader.allowOnly({"cause", "fixes", "precaution", "torch", "cuda", "arch", "files", "setup", "arguments", "missing",
                      "edited", "renamed", "terminal", "byHand"});
    writePackage(reader);
    for (const QString &file : reader.strings("missing"))
        m_spoiled.emplace_back(groundPath(file), std::nullopt);
    for (const JsonReader &edit : reader.objects("edited")) {
        const QString file = groundPath(edit.string("file"));
        QByteArray text = valueOrAbort(readFile(file));
        m_spoiled.emplace_back(file, text.replace(edit.string("find").toUtf8(), edit.string("replace").toUtf8()));
    }
    const QMap<QString, QString> renamed = reader.stringMap("renamed");
    for (const auto &[from, to] : renamed.asKeyValueRange())
        m_renamed.emplace_back(groundPath(from), groundPath(to));
    valueOrAbort(reader.status());
}

QString Provocation::python() const
{
    return pythonWithTorch(fields().string("torch"));
}

void Provocation::writePackage(const JsonReader &fields) const
{
    const JsonReader files = fields.object("files");
    QStringList sources{u"module.cpp"_s};
    for (const QString &file : files.keys()) {
        m_scratch.write(u"sample/"_s + file, files.strings(qPrintable(file)).join(u'\n').toUtf8() + '\n');
        if (file.endsWith(u".cpp") || file.endsWith(u".cu"))
            sources << file;
    }
    const bool hasKernels = sources.join(u' ').contains(u".cu");
    const QString setup = QString::fromUtf8(hasKernels ? torchSetup : plainSetup)
                              .arg(fields.strings("setup").join(u'\n'), QString::fromStdString(Json(sources).dump()),
                                   fields.string("arguments"));
    m_scratch.write(u"sample/setup.py"_s, setup.toUtf8());
    m_scratch.write(u"sample/module.cpp"_s, moduleSource);
    m_scratch.write(u"sample/sample/__init__.py"_s, "from . import _C\n");
}

void Provocation::editByHand() const
{
    Json edited = m_case;
    edited.update(m_case.at("byHand"));
    writePackage({edited, m_name});
}

CliRun Provocation::run(const QString &command, const QStringList &options) const
{
    const QString toolkit = groundPath(u"cuda-"_s + fields().strings("cuda").first());
    const QStringList choices{u"--python"_s,       nativePath(python()), u"--cuda"_s,
                              nativePath(toolkit), u"--arch"_s,          fields().string("arch")};
    return runCli(QStringList{command, nativePath(folder()), u"--json"_s} + choices + options);
}

QString Provocation::failInTerminal() const
{
    // The terminal starts out as good as Torchwright's own environment.
    const Choices choices{.architectures = {fields().string("arch")}};
    const Recipe recipe = valueOrAbort(resolveRecipe(loadRecipes(), folder()));
    const Plan plan = valueOrAbort(makePlan(valueOrAbort(detectFor(python())), recipe, choices));
    const QString work = valueOrAbort(createWorkFolder(false));
    const auto cleanUp = qScopeGuard([&] { std::ignore = removeWorkFolder(work); });
    // nvcc cannot read the scratch folder's name.
    const QString source = work + u"/sample"_s;
    valueOrAbort(copySourceFolder(folder(), source, {}));
    Command pip = wheelCommand(plan, nativePath(source), nativePath(work));
    pip.environment = valueOrAbort(compileEnvironment(plan, work, {}));

    const JsonReader terminal = fields().object("terminal");
    for (const QString &name : terminal.strings("unset"))
        pip.environment.remove(name);
    const QMap<QString, QString> set = terminal.stringMap("set");
    for (const auto &[name, value] : set.asKeyValueRange())
        pip.environment.insert(name, value);
    const QMap<QString, QString> dropped = terminal.stringMap("dropFolders");
    for (const auto &[variable, part] : dropped.asKeyValueRange())
        dropFolders(pip.environment, variable, part);
    if (terminal.boolean("isolated"))
        pip.arguments.removeOne(u"--no-build-isolation"_s);

    QByteArray log;
    const RunResult result = runProcess(pip, {.onOutput = [&](const QByteArray &bytes) { log += bytes; }});
    return result.succeeded() ? QString() : m_scratch.write(u"terminal.log"_s, log);
}

} // namespace tw::test
