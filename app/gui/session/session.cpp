#include "app/gui/session/session.h"

#include "core/journal/journal.h"
#include "core/store/data_folder.h"
#include "core/store/network_settings.h"

namespace tw::gui {
namespace {

/// The stored settings may lag behind the session's.
auto detection(const QString &python, const Settings &settings, const LazyKnowledge &knowledge)
{
    return [=](const Worker &task) {
        return detectMachine(detectRequestFor(python, settings), task, {.knowledge = knowledge.get()});
    };
}

} // namespace

Session::Session()
{
    m_saver.setMaxThreadCount(1);
    // The only reads on the UI thread: nothing can be shown before its language and theme are known, and nothing may
    // go online before the proxy is.
    const Result<Settings> loaded = loadSettings();
    m_settings = loaded.valueOr({});
    if (!loaded)
        m_notices << loaded.error().text();
    if (const Status folder = checkDataFolder(); !folder)
        m_notices << folder.error().text();
    m_notices << installStoredRoute();
}

void Session::changeSettings(const std::function<void(Settings &)> &change)
{
    change(m_settings);
    m_saver.start([this, settings = m_settings] {
        if (const Status saved = saveSettings(settings); !saved)
            QMetaObject::invokeMethod(this, [this, saved] { addNotices({saved.error().text()}); });
    });
}

void Session::addNotices(const QStringList &notices)
{
    m_notices += notices;
    m_notices.removeDuplicates();
    emit noticesChanged();
}

void Session::start()
{
    m_startJob.start(
        [knowledge = m_knowledge](const Worker &) { return recoverJournal() + knowledge.get().problems(); },
        [this](const QStringList &notices) {
            addNotices(notices);
            detect();
        });
}

void Session::detect()
{
    m_chosen.reset();
    m_listed.reset();
    m_listJob.drop();
    // A Python that the user has just picked is not in the settings yet.
    if (m_chosenJob.isRunning()) {
        choosePython(m_askedFor);
    } else if (m_settings.python.isEmpty()) {
        listPythons();
    } else {
        choosePython(m_settings.python);
    }
    emit machineChanged();
}

void Session::listPythons()
{
    if (m_listed || m_listJob.isRunning())
        return;
    m_listJob.start(detection({}, m_settings, m_knowledge), [this](const Result<Machine> &machine) {
        m_listed = machine.valueOr({});
        if (!machine)
            addNotices({machine.error().text()});
        for (const Python &python : std::as_const(m_listed->pythons)) {
            // The chosen one has been looked at more closely.
            if (!m_chosen || python.executable != m_settings.python)
                remember(python);
        }
        emit pythonsChanged();
        if (!m_chosen)
            emit machineChanged();
    });
    emit pythonsChanged();
}

void Session::choosePython(const QString &path)
{
    m_chosenJob.start(detection(path, m_settings, m_knowledge),
                      [this](const Result<Machine> &machine) { adopt(machine); });
    m_askedFor = path;
    m_pythonProblem.reset();
    emit pythonsChanged();
    emit machineChanged();
}

void Session::settleOnPython()
{
    if (!isDetecting() && !m_chosen && !m_listed->pythons.isEmpty())
        choosePython(pythonPath());
}

void Session::adopt(const Result<Machine> &machine)
{
    if (machine) {
        m_chosen = *machine;
        const Python python = machine->pythons.value(0);
        remember(python);
        if (python.executable != m_settings.python) {
            changeSettings([&python](Settings &settings) {
                settings.python = python.executable;
                settings.pythons.prepend(python.executable);
                settings.pythons.removeDuplicates();
            });
        }
    } else {
        m_pythonProblem = machine.error();
        if (!m_chosen)
            listPythons();
    }
    emit pythonsChanged();
    emit machineChanged();
}

void Session::remember(const Python &python)
{
    const auto known = std::find_if(m_pythons.begin(), m_pythons.end(),
                                    [&python](const Python &other) { return other.executable == python.executable; });
    if (known == m_pythons.end())
        m_pythons << python;
    else
        *known = python;
}

bool Session::isDetecting() const
{
    return m_startJob.isRunning() || m_chosenJob.isRunning() || (!m_chosen && !m_listed);
}

QString Session::pythonPath() const
{
    const std::optional<Machine> found = machine();
    return found ? found->pythons.value(0).executable : m_askedFor;
}

std::optional<Machine> Session::machine() const
{
    if (isDetecting())
        return {};
    return m_chosen ? m_chosen : m_listed;
}

} // namespace tw::gui
