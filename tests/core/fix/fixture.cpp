#include "tests/core/fix/fixture.h"

#include "core/base/json.h"
#include "core/journal/change_record.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"
#include "core/platform/system.h"
#include "core/store/store.h"
#include "tests/support/programs.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <filesystem>

namespace tw::test {
namespace {

constexpr QByteArrayView folderMark = "<folder>";
constexpr QByteArrayView linkMark = "<link>";

/// The folder under test, and the data folder.
struct Stop
{
    Files changed;
    Files data;
};

void restoreSnapshot(const QString &folder, const Files &files)
{
    const Files now = snapshot(folder);
    for (auto file = now.begin(); file != now.end(); ++file) {
        if (!files.contains(file.key()) || files.value(file.key()) != *file)
            std::ignore = removePath(file.key());
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (now.contains(file.key()) && now.value(file.key()) == *file)
            continue;
        QFile target(file.key());
        if (*file == folderMark)
            QDir().mkpath(file.key());
        else if (file->startsWith(linkMark))
            QFile::link(QString::fromUtf8(file->mid(linkMark.size())), file.key());
        else if (target.open(QIODevice::WriteOnly))
            target.write(*file);
    }
}

QList<Stop> stopsDuring(const QString &folder, const std::function<void()> &work)
{
    QList<Stop> stops;
    const auto note = [&] {
        stops << Stop{.changed = snapshot(folder), .data = snapshot(dataPath())};
        stops.last().data.remove(dataPath(u"journal/lock"_s));
    };
    observeJournalWrites(note);
    work();
    observeJournalWrites({});
    note();
    return stops;
}

void goBackTo(const QString &folder, const Stop &stop)
{
    restoreSnapshot(folder, stop.changed);
    restoreSnapshot(dataPath(), stop.data);
}

QString tornFile(const Files &now, const Files &before, const Files &after)
{
    for (const QString &path : now.keys() + before.keys()) {
        const QByteArray bytes = now.value(path, "<none>");
        const bool isFolder = bytes == folderMark || before.value(path) == folderMark;
        if (!isFolder && !path.endsWith(u".pyc"_s) && bytes != before.value(path, "<none>")
            && bytes != after.value(path, "<none>"))
            return path;
    }
    return {};
}

} // namespace

const Knowledge &knowledge()
{
    static const Knowledge loaded = Knowledge::load();
    return loaded;
}

FixInfo fixNamed(const QString &id, const Facts &values)
{
    const std::optional<FixInfo> fix = knowledge().fix(id, values);
    if (!fix)
        qFatal("There is no fix %s. %s", qPrintable(id), qPrintable(knowledge().problems().join(u' ')));
    return *fix;
}

FixContext windowsContext()
{
    FixContext context;
    Machine &machine = context.machine;
    machine = {.os = u"windows"_s, .memoryGiB = 64, .freeMemoryGiB = 60, .cores = 16};
    machine.gpus = {{.name = u"RTX 4090"_s, .computeCapability = u"8.9"_s, .driver = u"596.02"_s, .memoryGiB = 24}};
    machine.visualStudios = {{.name = u"Visual Studio Build Tools 2022"_s,
                              .version = u"17.14.5"_s,
                              .installation = u"C:/VS"_s,
                              .hasCpp = true}};
    machine.msvc = {{.toolset = u"14.44.35207"_s, .installation = u"C:/VS"_s}};
    machine.windowsSdks = {u"10.0.26100.0"_s};
    for (const QString &version : {u"12.8"_s, u"12.9"_s, u"13.0"_s})
        machine.cuda << CudaToolkit{.version = version, .path = u"C:/CUDA/v"_s + version};
    machine.git = u"git"_s;
    Python python{.executable = plainPython(), .version = u"3.12.10"_s};
    python.packages = {{u"torch"_s, u"2.10.0+cu128"_s},
                       {u"ninja"_s, u"1.13.0"_s},
                       {u"setuptools"_s, u"80.9.0"_s},
                       {u"pip"_s, u"25.3"_s}};
    python.torch.cuda = u"12.8"_s;
    machine.pythons = {python};
    return context;
}

Files snapshot(const QString &folder)
{
    Files files;
    QDirIterator all(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                     QDirIterator::Subdirectories);
    while (all.hasNext()) {
        const QFileInfo info = all.nextFileInfo();
        QByteArray &bytes = files[info.filePath()];
        if (info.isSymbolicLink())
            bytes = linkMark.toByteArray() + std::filesystem::read_symlink(info.filesystemFilePath()).string().c_str();
        else
            bytes = info.isDir() ? folderMark.toByteArray() : readFile(info.filePath()).valueOr({});
    }
    return files;
}

QString firstDifference(const Files &one, const Files &other)
{
    for (const QString &path : one.keys() + other.keys()) {
        if (one.value(path, "<none>") != other.value(path, "<none>"))
            return path;
    }
    return {};
}

QString faultAtAnyStop(const QString &folder, const std::function<QString()> &change)
{
    const Files before = snapshot(folder);
    const Files backups = snapshot(dataPath(u"backups"_s));
    const qsizetype earlier = listChanges().changes.size();
    QString fault;
    QList<Stop> stops = stopsDuring(folder, [&] { fault = change(); });
    const Files after = snapshot(folder);
    stops += stopsDuring(folder, [&] { fault += errorOf(undoChange({})); });
    if (fault.isEmpty() && before == after)
        fault = u"Nothing changed."_s;

    QRandomGenerator random(6);
    for (qsizetype index = 0; index < stops.size() && fault.isEmpty(); ++index) {
        goBackTo(folder, stops.at(index));
        const QList<Stop> inRecovery = stopsDuring(folder, [] { recoverJournal(); });
        const Stop &second = inRecovery.at(random.bounded(inRecovery.size()));
        fault = tornFile(stops.at(index).changed, before, after) + tornFile(second.changed, before, after);
        goBackTo(folder, second);
        recoverJournal();
        const QList<Change> changes = listChanges().changes;
        if (changes.size() > earlier && changes.first().state == Change::State::Applied) {
            fault += firstDifference(snapshot(folder), after);
            fault += errorOf(undoChange({}));
        }
        fault += firstDifference(snapshot(folder), before) + firstDifference(snapshot(dataPath(u"backups"_s)), backups);
        if (!fault.isEmpty())
            fault = u"After stop %1 of %2: %3"_s.arg(index).arg(stops.size()).arg(fault);
    }
    return fault;
}

Environment::Environment() : m_config("PIP_CONFIG_FILE", onWindows ? u"nul"_s : u"/dev/null"_s)
{
    m_python.kind = u"venv"_s;
    m_python.prefix = scratch.path(u"venv"_s);
    m_python.executable = makeVenv(m_python.prefix);
    m_python.scriptsFolder = QFileInfo(m_python.executable).path();
    m_python.sitePackages = sitePackagesOf(m_python.executable);
    m_python.version = evaluate(m_python.executable, u"import sys; print(*sys.version_info[:3], sep='.')"_s);
    useMirror({{u"torchIndex"_s, server.address(u"/whl"_s)}});
}

Python Environment::python() const
{
    Python python = m_python;
    for (const QString &folder : foldersIn(python.sitePackages).filter(u".dist-info"_s))
        python.packages.insert(wheelPackage(folder), wheelVersion(folder).remove(u".dist"_s));
    return python;
}

FixContext Environment::context() const
{
    FixContext context = windowsContext();
    context.machine.pythons = {python()};
    return context;
}

QString Environment::run(const QString &code) const
{
    QProcessEnvironment environment = pythonEnvironment();
    environment.remove(u"PYTHONDONTWRITEBYTECODE"_s);
    const RunResult result = runProcess({.program = m_python.executable,
                                         .arguments = {u"-c"_s, code},
                                         .workingFolder = wheels.path(),
                                         .environment = environment});
    return QString::fromUtf8(result.output + result.errorOutput).trimmed();
}

QString Environment::wheel(const QString &name, const QString &version, Files files, const QByteArray &metadata) const
{
    files[name + u"/__init__.py"_s] += "version = '" + version.toUtf8() + "'\n";
    return wheels.write(u"%1-%2-py3-none-any.whl"_s.arg(name, version), wheelBytes(name, version, files, metadata));
}

void Environment::publish(const QString &wheel, const QString &index)
{
    publishWheel(server, index, QFileInfo(wheel).fileName(), valueOrAbort(readFile(wheel)));
}

void Environment::publishTogether(const QStringList &files)
{
    QString links;
    for (const QString &file : files) {
        const QString name = QFileInfo(file).fileName();
        server.serve(u"/files/"_s + name, valueOrAbort(readFile(file)));
        links += u"<a href=\"/files/%1\">%1</a>\n"_s.arg(name);
    }
    server.serve(u"/simple/%1/"_s.arg(wheelPackage(files.first())),
                 {.body = "<!DOCTYPE html>\n" + links.toUtf8(), .headers = {{"Content-Type", "text/html"}}});
}

} // namespace tw::test
