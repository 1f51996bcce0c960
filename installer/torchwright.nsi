; The per-user installer. package.cmake defines VERSION, STAGE (the folder above the files) and SETUP (the output).
; Silent use:  SETUP /S [/D=folder]   and   uninstall.exe /S

; Wine without its 32-bit half runs only the first, and NSIS's own releases hold only the second.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Torchwright"
!define EXIT_STILL_RUNNING 3

Name "Torchwright"
OutFile "${SETUP}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
BrandingText "Torchwright ${VERSION}"
; The user's data is in $LOCALAPPDATA\Torchwright, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Torchwright"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "..\resources\icons\torchwright.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\torchwright.exe"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Torchwright installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The Torchwright contributors"
VIAddVersionKey /LANG=0 ProductName "Torchwright"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A running program cannot be opened for writing. Going on would leave a mix of two versions.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${EXIT_STILL_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro RequireClosed torchwright.exe
    !insertmacro RequireClosed torchwright-cli.exe
    ; Only the older uninstaller knows the older files. "_?=" makes it run in place, so that it can be waited for.
    ${If} ${FileExists} "$INSTDIR\torchwright.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}\Torchwright\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Torchwright.lnk" "$INSTDIR\torchwright.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Torchwright"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\torchwright.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Torchwright contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireClosed torchwright.exe
    !insertmacro RequireClosed torchwright-cli.exe
    !include "${STAGE}\removal.nsh"

    ; An upgrade keeps the Start menu entry, and with it any pin on the taskbar.
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    ; These two belong to the copy that was installed last, which may be in another folder.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Torchwright.lnk"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${EndIf}
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
