#pragma once

#include "tests/support/programs.h"

#include <QMap>

namespace tw::test {

/// Stops the program unless it runs under Wine, since these tests change the machine that they run on.
void requireWine();

/// Creates the file and its folders.
void putFile(const QString &path, const QByteArray &bytes = {});

/// What one call of a stand-in saw: PROGRAM, COMMAND, FOLDER and its environment, all named in capitals.
using StandInCall = QMap<QString, QString>;

/// Dresses the Wine prefix up as a user's PC, with real folders and registry keys around the stand-ins.
/// All of it goes again with this object.
class StandInPc
{
public:
    static const QString community;  ///< Visual Studio 2022, with the toolsets 14.39 and 14.44.
    static const QString buildTools; ///< A preview of the Build Tools 2026 on drive D, with 14.50.
    static const QString vswhere;
    static const QString cuda12; ///< In the default folder.
    static const QString cuda13; ///< On drive D, known only to the registry.

    StandInPc();
    ~StandInPc();
    Q_DISABLE_COPY_MOVE(StandInPc)

    /// Both installations, and a Windows SDK.
    void installVisualStudios();
    void installToolkits();
    void installGpu();
    /// Gives the folder of a ComfyUI portable, whose embedded Python is a real one.
    QString installComfyUi();

    /// Gives the path of a new file or folder, which is removed at the end.
    QString own(const QString &path);
    /// `key` is as in regedit, and is removed at the end. An empty `name` is the default value.
    void setRegistry(const QString &key, const QString &name, const QString &value);

    /// The calls of a stand-in so far.
    static QList<StandInCall> calls(const QString &tool);
    static qsizetype vcvarsCalls();

private:
    void installStudio(const QString &folder, const QStringList &toolsets);
    void installToolkit(const QString &folder, const QString &version, int firstUnsupportedMsvc);

    QStringList m_paths;
    QStringList m_keys;
};

/// Runs the command line with --json.
CliRun runJson(const QStringList &arguments);

/// One text field of each object in a list, with forward slashes.
QStringList column(const Json &document, const char *list, const char *field);

} // namespace tw::test
