#include "core/base/language.h"

#include "core/base/text.h"

#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace tw {
namespace {

bool &englishOnThisThread()
{
    thread_local bool english = false;
    return english;
}

class ScopedTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *disambiguation, int count) const override
    {
        return englishOnThisThread() ? QString() : QTranslator::translate(context, text, disambiguation, count);
    }
};

} // namespace

QList<Language> availableLanguages()
{
    return {{.code = u"en"_s, .name = u"English"_s},     {.code = u"zh_CN"_s, .name = u"简体中文"_s},
            {.code = u"zh_TW"_s, .name = u"繁體中文"_s}, {.code = u"ja"_s, .name = u"日本語"_s},
            {.code = u"ko"_s, .name = u"한국어"_s},      {.code = u"ru"_s, .name = u"Русский"_s},
            {.code = u"de"_s, .name = u"Deutsch"_s},     {.code = u"es"_s, .name = u"Español"_s}};
}

QString bestLanguage(const QStringList &preferred)
{
    for (const QString &name : preferred) {
        const QLocale wanted(name);
        for (const Language &language : availableLanguages()) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language.code;
        }
    }
    return u"en"_s;
}

void installLanguage(const QString &code)
{
    static QPointer<QObject> installed;
    delete installed.data();
    installed = new QObject(QCoreApplication::instance());
    const QString language = bestLanguage(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    for (const QString &part : {u"qtbase"_s, u"torchwright"_s}) {
        auto *translator = new ScopedTranslator(installed);
        if (translator->load(u":/translations/%1_%2.qm"_s.arg(part, language)))
            QCoreApplication::installTranslator(translator);
    }
}

EnglishScope::EnglishScope(bool active) : m_before(englishOnThisThread())
{
    englishOnThisThread() = m_before || active;
}

bool EnglishScope::isActive()
{
    return englishOnThisThread();
}

EnglishScope::~EnglishScope()
{
    englishOnThisThread() = m_before;
}

} // namespace tw
