#include "core/machine/prober.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include "core/store/tools_folder.h"
#include <QRegularExpression>
#include <QThreadPool>

namespace tw {

Prober::Prober(Host host, Cancellation cancellation) : m_host(std::move(host)), m_cancellation(std::move(cancellation))
{}

QString Prober::programName(const QString &name) const
{
    return m_host.windows ? name + u".exe"_s : name;
}

QStringList Prober::pathFolders() const
{
    QStringList folders;
    for (const QString &entry : m_host.environment.value(u"PATH"_s).split(m_host.windows ? u';' : u':')) {
        // A relative entry would make the result depend on the folder that Torchwright was started in.
        if (const QString folder = cleanPath(entry); QDir::isAbsolutePath(folder))
            folders << folder;
    }
    folders.removeDuplicates();
    return folders;
}

QStringList Prober::onPath(const QString &name) const
{
    QStringList programs;
    for (const QString &folder : pathFolders()) {
        const QFileInfo program(QDir(folder), programName(name));
        if (program.isFile() && (m_host.windows || program.isExecutable()))
            programs << program.filePath();
    }
    return programs;
}

QStringList Prober::expand(const QString &pattern) const
{
    const QString start = pattern.section(u'/', 0, 0);
    const QString name = start.mid(1, start.size() - 2);
    QStringList roots;
    if (start.isEmpty()) {
        roots << u"/"_s;
    } else if (name == u"home") {
        roots << m_host.home;
    } else if (name == u"drive") {
        for (const QString &drive : m_host.drives)
            roots << drive + u'/';
    } else if (name == u"usual") {
        roots = places("usual");
    } else {
        for (const QString &entry : m_host.environment.value(name).split(m_host.windows ? u';' : u':'))
            roots << cleanPath(entry);
    }
    QStringList paths;
    for (const QString &root : roots)
        paths << matchesUnder(root, pattern.section(u'/', 1));
    return paths;
}

QStringList Prober::places(const char *name) const
{
    const JsonReader places = knowledge().lists(u"detection/places"_s);
    QStringList paths;
    for (const QString &pattern : places.object(m_host.windows ? "windows" : "linux").strings(name))
        paths << expand(pattern);
    return paths;
}

QStringList Prober::privateTools(const QString &pattern) const
{
    QStringList found;
    for (const QString &folder : toolsFolders())
        found << matchesUnder(folder, pattern);
    return found;
}

QString Prober::identity(const QString &path) const
{
    const QString canonical = QFileInfo(path).canonicalFilePath();
    const QString spelling = canonical.isEmpty() ? QDir::cleanPath(path) : canonical;
    return m_host.windows ? spelling.toCaseFolded() : spelling;
}

QString Prober::cleanPath(const QString &text) const
{
    QString path = text.trimmed();
    if (m_host.windows)
        path.remove(u'"').replace(u'\\', u'/');
    return QDir::cleanPath(path);
}

QMap<QString, bool> Prober::findTraps(HeaderTrap::Owner owner,
                                      const std::function<QString(const QString &)> &header) const
{
    QMap<QString, bool> traps;
    for (const HeaderTrap &trap : knowledge().headerTraps()) {
        if (trap.owner == owner)
            traps.insert(trap.id, trap.isIn(header(trap.file)));
    }
    return traps;
}

RunOptions Prober::runOptions(std::chrono::milliseconds timeout) const
{
    return {.timeout = timeout, .cancellation = m_cancellation};
}

RunResult Prober::run(const QString &program, const QStringList &arguments) const
{
    return m_host.run({.program = program, .arguments = arguments, .environment = m_host.environment},
                      runOptions(m_host.timeout));
}

QString Prober::problemText(const Sentence &problem) const
{
    const std::scoped_lock lock(m_mutex);
    return m_problemSources.insert(problem.text(), problem).key();
}

QMap<QString, Sentence> Prober::problemSources() const
{
    const std::scoped_lock lock(m_mutex);
    return m_problemSources;
}

void Prober::addProblem(const Sentence &problem) const
{
    const QString text = problemText(problem);
    const std::scoped_lock lock(m_mutex);
    m_problems << text;
    m_problems.sort();
}

QStringList Prober::problems() const
{
    const std::scoped_lock lock(m_mutex);
    return m_problems;
}

QStringList matchesUnder(const QString &folder, const QString &pattern)
{
    if (folder.isEmpty() || !QFileInfo::exists(folder))
        return {};
    QStringList paths{folder};
    for (const QString &part : pattern.split(u'/', Qt::SkipEmptyParts)) {
        QStringList found;
        for (const QString &path : std::as_const(paths)) {
            const QDir parent(path);
            if (part.contains(u'*')) {
                for (const QString &name :
                     parent.entryList({part}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name))
                    found << parent.filePath(name);
            } else if (parent.exists(part)) {
                found << parent.filePath(part);
            }
        }
        paths = found;
    }
    return paths;
}

QString folderAbove(const QString &path, int levels)
{
    return levels == 0 ? path : folderAbove(QFileInfo(path).path(), levels - 1);
}

QString sourceText(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? u""_s + decodeUnicode(*bytes) : QString();
}

QString firstCapture(const QString &pattern, const QString &text)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

bool isVersionText(const QString &text)
{
    static const QRegularExpression pattern(uR"(\Av?\d{1,9}(?!\d)[0-9A-Za-z.+_!-]{0,100}\z)"_s);
    return text.contains(pattern);
}

QString architectureOf(const QString &code)
{
    static const QRegularExpression pattern(uR"(^(?:sm|compute)_(\d+)(\d[a-z]?)$)"_s);
    const QRegularExpressionMatch match = pattern.match(code);
    return match.hasMatch() ? match.captured(1) + u'.' + match.captured(2) : QString();
}

Sentence uselessRun(const QString &program, const RunResult &run)
{
    return run.succeeded() ? Tr::sentence("%1 gave an answer that cannot be read.").arg(nativePath(program))
                           : run.error(program).messageSentence();
}

void runSideBySide(const QList<std::function<void()>> &jobs)
{
    // The jobs wait for programs and the disk, so the number of cores is no guide.
    constexpr int threads = 8;
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    const bool english = EnglishScope::isActive();
    for (const std::function<void()> &job : jobs) {
        pool.start([&job, english] {
            const EnglishScope scope(english);
            job();
        });
    }
    pool.waitForDone();
}

} // namespace tw
