#include "core/platform/registry.h"

#include <array>
#include <string>
#include <type_traits>

#include <windows.h>

namespace tw {
namespace {

struct KeyCloser
{
    void operator()(HKEY key) const { ::RegCloseKey(key); }
};
using OpenKey = std::unique_ptr<std::remove_pointer_t<HKEY>, KeyCloser>;

OpenKey openKey(const QString &key)
{
    const std::wstring path = key.section(u'/', 1).replace(u'/', u'\\').toStdWString();
    HKEY root = key.startsWith(u"HKCU") ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE;
    HKEY opened = nullptr;
    const LSTATUS status = ::RegOpenKeyExW(root, path.c_str(), 0, KEY_READ | KEY_WOW64_64KEY, &opened);
    return OpenKey(status == ERROR_SUCCESS ? opened : nullptr);
}

/// QSettings would do, but it creates the keys that it is asked to read.
class WindowsRegistry : public Registry
{
public:
    QStringList subkeys(const QString &key) const override
    {
        QStringList names;
        const OpenKey opened = openKey(key);
        std::array<wchar_t, 256> name{}; // Windows limits a key's name to 255 characters.
        for (DWORD index = 0; opened && ::RegEnumKeyW(opened.get(), index, name.data(), 256) == ERROR_SUCCESS; ++index)
            names << QString::fromWCharArray(name.data());
        return names;
    }

    QString value(const QString &key, const QString &name) const override
    {
        const OpenKey opened = openKey(key);
        const std::wstring wideName = name.toStdWString();
        const auto read = [&](DWORD type, void *data, size_t bytes) {
            auto size = DWORD(bytes);
            return opened
                   && ::RegGetValueW(opened.get(), nullptr, wideName.c_str(), type, nullptr, data, &size)
                          == ERROR_SUCCESS;
        };
        if (DWORD number = 0; read(RRF_RT_REG_DWORD, &number, sizeof number))
            return QString::number(number);
        constexpr size_t longestPath = 32768;
        std::wstring text(longestPath, L'\0');
        return read(RRF_RT_REG_SZ, text.data(), text.size() * sizeof(wchar_t)) ? QString::fromWCharArray(text.c_str())
                                                                               : QString();
    }
};

} // namespace

std::shared_ptr<const Registry> systemRegistry()
{
    return std::make_shared<WindowsRegistry>();
}

} // namespace tw
