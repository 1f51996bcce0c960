#include "core/platform/files.h"
#include "core/platform/signature.h"

#include <array>

#include <windows.h>

// These need windows.h first.
#include <softpub.h>
#include <wincrypt.h>
#include <wintrust.h>

namespace tw {
namespace {

QString signersOrganisation(HANDLE verification)
{
    CRYPT_PROVIDER_DATA *provider = WTHelperProvDataFromStateData(verification);
    CRYPT_PROVIDER_SGNR *signer = provider ? WTHelperGetProvSignerFromChain(provider, 0, FALSE, 0) : nullptr;
    if (!signer || signer->csCertChain == 0)
        return {};
    std::array<wchar_t, 256> name{};
    std::string field = szOID_ORGANIZATION_NAME;
    CertGetNameStringW(signer->pasCertChain[0].pCert, CERT_NAME_ATTR_TYPE, 0, field.data(), name.data(),
                       DWORD(name.size()));
    return QString::fromWCharArray(name.data());
}

} // namespace

QString trustedSignerOf(const QString &program)
{
    const std::wstring path = nativePath(program).toStdWString();
    WINTRUST_FILE_INFO file{};
    file.cbStruct = sizeof file;
    file.pcwszFilePath = path.c_str();
    WINTRUST_DATA question{};
    question.cbStruct = sizeof question;
    question.dwUIChoice = WTD_UI_NONE;
    question.fdwRevocationChecks = WTD_REVOKE_NONE;
    question.dwUnionChoice = WTD_CHOICE_FILE;
    question.pFile = &file;
    question.dwStateAction = WTD_STATEACTION_VERIFY;
    GUID authenticode = WINTRUST_ACTION_GENERIC_VERIFY_V2;
    const bool isTrusted = WinVerifyTrust(nullptr, &authenticode, &question) == ERROR_SUCCESS;
    QString organisation = isTrusted ? signersOrganisation(question.hWVTStateData) : QString();
    question.dwStateAction = WTD_STATEACTION_CLOSE;
    WinVerifyTrust(nullptr, &authenticode, &question);
    return organisation;
}

} // namespace tw
