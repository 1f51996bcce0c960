; The installer follows Windows' language; English is the fallback. The translations are model-written.

!macro AddLanguage name stillRunning dataIsKept
    !insertmacro MUI_LANGUAGE "${name}"
    LangString StillRunning 0 "${stillRunning}"
    LangString DataIsKept 0 "${dataIsKept}"
!macroend

!insertmacro AddLanguage English \
    "Torchwright is still running. Close it and try again." \
    "Torchwright will be removed. Your settings, builds and backups are kept."
!insertmacro AddLanguage SimpChinese \
    "Torchwright 仍在运行。请关闭它后重试。" \
    "将卸载 Torchwright。您的设置、构建记录和备份会被保留。"
!insertmacro AddLanguage TradChinese \
    "Torchwright 仍在執行。請關閉後再試一次。" \
    "將解除安裝 Torchwright。您的設定、建置記錄和備份會保留。"
!insertmacro AddLanguage Japanese \
    "Torchwright が実行中です。終了してから再試行してください。" \
    "Torchwright を削除します。設定、ビルド、バックアップは残ります。"
!insertmacro AddLanguage Korean \
    "Torchwright가 아직 실행 중입니다. 종료한 뒤 다시 시도하세요." \
    "Torchwright를 제거합니다. 설정, 빌드, 백업은 유지됩니다."
!insertmacro AddLanguage Russian \
    "Torchwright ещё работает. Закройте его и повторите попытку." \
    "Torchwright будет удалён. Ваши настройки, сборки и резервные копии сохранятся."
!insertmacro AddLanguage German \
    "Torchwright läuft noch. Schließen Sie es und versuchen Sie es erneut." \
    "Torchwright wird entfernt. Ihre Einstellungen, Builds und Sicherungen bleiben erhalten."
!insertmacro AddLanguage Spanish \
    "Torchwright sigue en ejecución. Ciérrelo y vuelva a intentarlo." \
    "Se quitará Torchwright. Se conservan sus ajustes, compilaciones y copias de seguridad."
