#pragma once

#include <QList>
#include <QString>

namespace tw {

struct Language
{
    QString code; ///< "zh_CN"
    QString name; ///< In that language.
};

QList<Language> availableLanguages();

/// The available language that best serves someone who prefers `preferred` ("zh-Hant-HK", "de-AT"), in order.
QString bestLanguage(const QStringList &preferred);

/// Switches every text to that language; an empty code means the system's. Call it on the main thread.
void installLanguage(const QString &code);

/// While one of these lives, texts made on its thread are in English.
class EnglishScope
{
public:
    explicit EnglishScope(bool active = true);
    ~EnglishScope();
    Q_DISABLE_COPY_MOVE(EnglishScope)

    /// For handing the choice on to another thread.
    static bool isActive();

private:
    bool m_before;
};

} // namespace tw
