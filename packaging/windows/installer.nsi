; Installs for the current user, so it needs no administrator. nsis.py supplies the definitions.
; The player's records are in $LOCALAPPDATA\cupsandcards, which nothing here touches.

Target ${TARGET}
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define TITLE "Cups & Cards"
!define AUTHORS "The Cups & Cards authors"
!define PROGRAM "$INSTDIR\cupsandcards.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\cupsandcards"

Name "${TITLE}" "Cups && Cards"
BrandingText " "
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\cupsandcards"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RecordsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish

LangString TooOld ${LANG_ENGLISH} "${TITLE} needs 64-bit Windows 10 or later."
LangString TooOld ${LANG_SIMPCHINESE} "${TITLE} 需要 64 位 Windows 10 或更高版本。"
LangString TooOld ${LANG_SPANISH} "${TITLE} necesita Windows 10 de 64 bits o posterior."
LangString Running ${LANG_ENGLISH} "Close ${TITLE}, then try again."
LangString Running ${LANG_SIMPCHINESE} "请先关闭 ${TITLE}，然后重试。"
LangString Running ${LANG_SPANISH} "Cierra ${TITLE} y vuelve a intentarlo."
LangString RecordsStay ${LANG_ENGLISH} "The game will be removed. Your records and settings are kept."
LangString RecordsStay ${LANG_SIMPCHINESE} "即将卸载游戏。你的战绩和设置会保留。"
LangString RecordsStay ${LANG_SPANISH} "Se quitará el juego. Tus partidas y ajustes se conservan."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 CompanyName "${AUTHORS}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright ${AUTHORS}. MIT licence."

; Only what an installer put there. A running program can't be deleted, and then nothing else is.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    ${Do}
      ClearErrors
      Delete "${PROGRAM}"
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
        Abort
      ${EndIf}
    ${Loop}
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\_internal\assets\style.qss"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
