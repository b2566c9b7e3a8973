; Installs Turncoat for one user, with no administrator's password.
; The build defines VERSION, FOLDER, ICON and INSTALLER.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Turncoat"
!define PROGRAM "$INSTDIR\turncoat.exe"

Name "Turncoat"
BrandingText "Turncoat ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Turncoat"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Turncoat"
VIAddVersionKey "FileDescription" "Turncoat installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" ""

!include "MUI2.nsh"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro Opens KIND TITLE
  WriteRegStr HKCU "${CLASSES}\${KIND}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; Windows cannot delete a running program, and half a removal would break a game in play.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "${PROGRAM}"
  Delete "$INSTDIR\turncoat.com"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL "Close Turncoat, then try again." /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Turncoat.lnk" "${PROGRAM}"

  !insertmacro Opens "turncoat" "URL:Turncoat room"
  WriteRegStr HKCU "${CLASSES}\turncoat" "URL Protocol" ""
  !insertmacro Opens "Turncoat.SavedGame" "Turncoat saved game"
  WriteRegStr HKCU "${CLASSES}\.turncoat" "" "Turncoat.SavedGame"
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Turncoat"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; Saved games and settings are elsewhere, and stay.
Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Turncoat.lnk"
  DeleteRegKey HKCU "${CLASSES}\turncoat"
  DeleteRegKey HKCU "${CLASSES}\Turncoat.SavedGame"
  DeleteRegKey HKCU "${CLASSES}\.turncoat"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellExplorer
SectionEnd
