#pragma once

#include "core/knowledge/patch.h"

namespace tw {

/// A file's text as patches see and edit it. Each byte is one character, whatever the encoding, so all that is not
/// edited comes out as it went in. The file's name tells its language: Python, CMake, or else C++.
class SourceText
{
public:
    SourceText(const QString &fileName, const QByteArray &bytes);

    QString fileName() const { return m_fileName; }
    QByteArray bytes() const { return m_byteOrderMark + m_text.toLatin1(); }

    /// The text, with spaces in place of what lies outside the scope.
    const QString &view(Patch::Scope scope) const;

    /// Makes the edit wherever its pattern matches. The edit's guards are the caller's business.
    void apply(const Patch::Edit &edit);

private:
    enum class Language { Cpp, Python, CMake };

    void setText(const QString &text);
    QString expanded(const QString &replacement, const QRegularExpressionMatch &match) const;
    void addToHead(const QString &lines);

    QString m_fileName;
    Language m_language = Language::Cpp;
    QByteArray m_byteOrderMark;
    QString m_lineEnding;
    QString m_text;
    QString m_codeAndStrings;
    QString m_code;
};

} // namespace tw
