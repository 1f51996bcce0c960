#include "tests/support/package.h"

#include "tests/support/programs.h"

namespace tw::test {

QString writeDemoPackage(const Scratch &scratch, const QString &folder, const QByteArray &module,
                         const QByteArray &prelude, const QByteArray &version)
{
    scratch.write(folder + u"/demo/__init__.py"_s, module);
    scratch.write(folder + u"/setup.py"_s, prelude + "\nfrom setuptools import setup\nsetup(name='demo', version='"
                                               + version + "', packages=['demo'])\n");
    return scratch.path(folder);
}

QString commitFolder(const QString &folder)
{
    const QStringList author{u"-c"_s, u"user.name=Test"_s, u"-c"_s, u"user.email=test@example.org"_s};
    runOrAbort({u"git"_s, {u"init"_s, u"-q"_s}, folder});
    runOrAbort({u"git"_s, {u"add"_s, u"-A"_s}, folder});
    runOrAbort({u"git"_s, author + QStringList{u"commit"_s, u"-qm"_s, u"Test"_s}, folder});
    return runOrAbort({u"git"_s, {u"rev-parse"_s, u"HEAD"_s}, folder});
}

} // namespace tw::test
