<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>Заголовочный файл PyTorch сбивает компилятор в Windows</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>Компиляторы NVIDIA и Microsoft в связке неверно читают один из заголовочных файлов PyTorch. В PyTorch есть переключатель, пропускающий трудное место, но для расширений он не включается. Код проекта не виноват.</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>Править заголовочный файл вручную рискованно: одна опечатка сломает все следующие сборки.</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>Исходный файл слишком велик для настроек по умолчанию</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>Из одного исходного файла получается больше кода, чем компилятор Microsoft допускает по умолчанию. Один параметр компилятора снимает это ограничение без побочных эффектов.</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>Windows заблокировала файл, которому не доверяет</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>Интеллектуальное управление приложениями или правило вашей организации блокирует программы и библиотеки, незнакомые Windows. Большинство пакетов Python не подписано, поэтому это может коснуться и безвредных.</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>Кнопка «Разблокировать» в свойствах файла не поможет.</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>Не хватает вспомогательного средства для сборки</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>При сборке проект использует другой пакет или программу, но они не установлены или не видны сборке. Добавьте недостающее и соберите снова.</translation>
    </message>
    <message>
        <source>Missing: {package}.</source>
        <translation>Не хватает: {package}.</translation>
    </message>
    <message>
        <source>Missing: {module}.</source>
        <translation>Не хватает: {module}.</translation>
    </message>
    <message>
        <source>Missing: {program}.</source>
        <translation>Не хватает: {program}.</translation>
    </message>
    <message>
        <source>Installing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>Одной установки мало, пока pip собирает в собственном временном Python: добавьте --no-build-isolation.</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>Сборка не зависла, а идёт медленно</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>Компиляция для всех видов видеокарт по одному файлу может занять много часов. Torchwright компилирует только для вашей карты и по несколько файлов сразу.</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>Пакет собран без поддержки видеокарты</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>При сборке этот пакет не нашёл CUDA Toolkit и молча пропустил свой код для видеокарты. Его нужно пересобрать с CUDA.</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>Его файлы Python на месте, а скомпилированной части нет. Установленный пакет может заслонять и одноимённая папка с несобранным исходным кодом.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>Если задать CUDA_HOME задним числом, ничего не изменится, пока пакет не пересобран.</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>Этой версии CUDA нужен ещё один параметр компилятора</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>Начиная с CUDA 13.2 заголовочные файлы NVIDIA не принимают старый режим, в котором запускается компилятор Microsoft. PyTorch не передаёт параметр нового режима, поэтому его нужно добавить.</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>Определение CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING лишь скрывает проверку, и могут появиться другие ошибки.</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>Компилятор NVIDIA аварийно завершился</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>Часть компилятора CUDA дала сбой на одном исходном файле. Обычно это ошибка в данной версии CUDA, даже если в сообщении говорится о памяти. Другая версия CUDA, как правило, компилирует тот же файл.</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>Такой сбой CUDA {cuda} в Windows известен. CUDA 12.8 и 13.0 этот код компилируют.</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>Если сбой каждый раз на одном и том же файле, не помогут ни добавление памяти, ни увеличение файла подкачки, ни MAX_JOBS=1.</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>Сборка не находит компилятор C++ (cl.exe)</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>Компилятор Microsoft называется cl.exe, и обычная командная строка не знает, где он. Вполне возможно, он установлен: нужно лишь запустить сборку с загруженными настройками компилятора.</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>Если добавить в PATH только папку cl.exe, дальше не найдутся заголовочные файлы.</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake использует старые настройки сборки</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>Для CMake указана версия Visual Studio или папка сборки, которая не подходит этому компьютеру. Настройка осталась от прежней сборки или задана в переменной либо скрипте.</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>Набор нод и ComfyUI не подходят друг другу</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>Код использует часть ComfyUI, которой в вашем ComfyUI нет. Обычно набор нод новее, чем ComfyUI, но бывает и наоборот.</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>«pip install comfy» не поможет. Собственные модули ComfyUI не устанавливаются через pip.</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>Команда сборки слишком длинная для Windows</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows ограничивает длину команды, а в этой слишком много файлов с длинными путями. Чем короче путь к папке сборки, тем короче все пути в ней.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>Включение длинных путей в Windows или отключение ninja не поможет.</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>У пакета не та версия, которую ожидает программа</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>Пакет установлен, но он новее или старее кода, который его использует. Так часто бывает после обновления или установки чего-то другого. Поможет подходящая версия, а PyTorch можно не трогать.</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>Программа требует {about} {version}.</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>Обновление всех пакетов сразу обычно ломает другие и может заменить ваш PyTorch.</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>При компиляции закончилась память</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>Несколько файлов компилируются одновременно, и каждый может занять гигабайты памяти. Вместе им понадобилось больше, чем было свободно. Если компилировать меньше файлов за раз, выйдет медленнее, но памяти нужно гораздо меньше.</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>Флаг /Zm не поможет.</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python не смог прочитать неанглийский текст</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>Python ждал текст в одной кодировке, а получил в другой — из файла проекта или из переведённых сообщений компилятора. Если текст от компилятора, за этим может скрываться настоящая ошибка, и её покажет следующая сборка.</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>PYTHONUTF8=1 не поможет, если в сообщении назван кодек 'utf-8'.</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>Этой сборке нужен процессор более нового типа</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>Пакет собран с инструкциями, которых нет у вашего процессора, например AVX2 или AVX-512. Ваш компьютер исправен. Сборка без них или сделанная на этом компьютере будет работать.</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>Не хватает: {instructions}.</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>Отдельная копия CUB не подходит к этому CUDA Toolkit</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB — библиотека из состава CUDA Toolkit. Сборка нашла другую её версию — обычно ту, которую скачали, чтобы обойти прежнюю ошибку.</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>Проект использует то, что удалено в CUDA 13</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>Проект написан для более старого CUDA Toolkit и использует имя, которого в CUDA 13 больше нет. Ваша установка не повреждена.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>Этот CUDA Toolkit не может собирать для такой видеокарты</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>Сборка запросила поколение видеокарт, которого этот CUDA Toolkit не знает. Либо карта новее, чем CUDA Toolkit, либо в проекте указана старая карта, которую он больше не поддерживает.</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>Проект запрашивает старое поколение sm_{oldArchitecture}.</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>Для поколения sm_{newArchitecture} нужен более новый CUDA Toolkit.</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>В сборке использовалась CUDA {cuda}.</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13 больше не поддерживает вашу видеокарту. Собирайте с CUDA 12.</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>Сборка для старой карты без +PTX пройдёт, но результат не заработает на более новом поколении.</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>Не хватает части CUDA Toolkit</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>Сборка не нашла нужный файл из NVIDIA CUDA Toolkit. Либо он неполный, как часто бывает с урезанными версиями из conda и pip, либо сборка искала не в той папке.</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>Для компоновки с lib{driverLibrary}.so добавьте в LIBRARY_PATH папку lib64/stubs из CUDA Toolkit.</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>Если скопировать недостающий файл в проект, та же ошибка возникнет со следующим.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>CUDA Toolkit не найден</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>Для компиляции под видеокарту нужен NVIDIA CUDA Toolkit, который не входит ни в PyTorch, ни в драйвер. Он не установлен, или сборка искала его не в той папке.</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>Вашему PyTorch нужен CUDA Toolkit {torchCuda}.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>CUDA_HOME ничего не даст, если в этой папке нет CUDA Toolkit или если ваш PyTorch только для CPU.</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>Смешаны библиотеки двух версий CUDA</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>У PyTorch есть свои библиотеки CUDA. Вместо них загрузилась другая версия, или пакету нужны более новые.</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>Загрузилась другая версия {library}.</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>Не хватает функции {symbol}.</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>Этому проекту нужен более новый CUDA Toolkit</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>Найденный сборкой CUDA Toolkit старее, чем допускает проект. Важна версия его компилятора nvcc, а не та, что показывают PyTorch или nvidia-smi.</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>Проекту нужна CUDA {neededCuda} или новее.</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>Само по себе обновление PyTorch не меняет CUDA Toolkit.</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>Ваш CUDA Toolkit слишком старый для этой Visual Studio</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>Библиотека C++ от Microsoft проверяет версию CUDA и эту не принимает. Нужен более новый CUDA Toolkit или более старый компилятор Microsoft. Оба можно установить рядом с тем, что у вас есть.</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>Для MSVC {msvc} нужна CUDA {neededCuda} или новее.</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>Один лишь параметр -allow-unsupported-compiler эту проверку не отключает.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>CUDA Toolkit не соответствует вашему PyTorch</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch собран с одной версией CUDA, а сборка нашла CUDA Toolkit другой. Первое число в обеих версиях должно совпадать. Несколько версий CUDA Toolkit можно установить рядом.</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch собран с CUDA {torchCuda}, а в сборке использовалась CUDA {cuda}.</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>Если удалить проверку из файлов PyTorch, получится пакет, который может позже дать сбой.</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>Версия CUDA, которую показывает nvidia-smi, относится к драйверу, а не к CUDA Toolkit.</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio не знает о CUDA</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>Этот проект собирается через Visual Studio, а ей нужны несколько файлов из CUDA Toolkit. Их нет, если Visual Studio установлена после CUDA или если у вас только Build Tools.</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>CUDA_PATH и CMAKE_CUDA_COMPILER эти файлы не добавят.</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>Проект запрашивает слишком старую версию C++</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>В настройках сборки проекта указана более старая версия языка C++, чем нужно коду. Чаще всего так бывает, когда PyTorch новее проекта. Обычно достаточно повысить один этот параметр.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++17.</source>
        <translation>Для PyTorch {torch} нужен C++17.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++20.</source>
        <translation>Для PyTorch {torch} нужен C++20.</translation>
    </message>
    <message>
        <source>Changing the language version in Visual Studio's own window does not reach this build.</source>
        <translation>Смена версии языка в окне самой Visual Studio на эту сборку не влияет.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>Диск заполнен</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>Не хватило места для записи файла. Сборки также используют временную папку и кеш загрузок, а они обычно на системном диске, даже если проект на другом.</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>В этом окне PyTorch требует ещё одну настройку</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>Вы запустили сборку из командной строки Visual Studio. В таком случае PyTorch останавливается, если переменная DISTUTILS_USE_SDK не равна 1. Ничего не сломано.</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>Если задать её для всей Windows, сломаются сборки в обычных окнах.</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>В PowerShell "set" не действует: пишите $env:DISTUTILS_USE_SDK=1.</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>Библиотека найдена, но не запустилась</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows нашла библиотеку, но при запуске та дала сбой. Обычно виновата устаревшая среда выполнения Microsoft Visual C++, которую можно быстро и бесплатно обновить.</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>Переустановка того же PyTorch или его версии для CPU не поможет.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>Не хватает библиотеки, нужной пакету</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>Пакет установлен, но нужный ему файл библиотеки не удалось загрузить. Часто пакет собран не для вашей версии CUDA или PyTorch, либо в системе не хватает какого-то компонента.</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>Он собран для CUDA {builtFor}, а у вашего torch — CUDA {torchCuda}.</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} относится к CUDA {builtFor}.</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} относится к cuDNN {builtFor}.</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} относится к среде выполнения Microsoft Visual C++.</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} относится к драйверу NVIDIA.</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>Ему нужны библиотеки FFmpeg.</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>Не хватает: {library}.</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>Ему требуется {symbol}, а загруженная системная библиотека для этого слишком старая.</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>В PyTorch {torch} для Windows не хватает его собственной библиотеки. В версии 2.4.1 это исправлено.</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>Никогда не скачивайте отдельные DLL-файлы с сайтов в System32. В них может быть вредоносный код.</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>Загрузилась другая версия библиотеки</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>Пакет нашёл нужную библиотеку, но в этой её версии нет одной из функций. Обычно другая программа или пакет приносит свою копию, и она находится первой.</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>Ваш драйвер NVIDIA слишком старый</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>Программа собрана с более новой версией CUDA, чем знает ваш видеодрайвер. Обновить драйвер можно бесплатно, а пересобирать ничего не придётся.</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>Версия вашего драйвера — {driver}.</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>Для CUDA {torchCuda} нужен драйвер 580 или новее.</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>Если установить только более новый CUDA Toolkit, станет хуже.</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>Библиотека C++ от Microsoft просит подтверждения</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Когда-то Microsoft исправила размещение некоторых данных в памяти, и её библиотека останавливает сборку, пока та не подтвердит новый способ. Для этого хватит одного параметра компилятора.</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>Файл занят или защищён</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>Не удалось записать или заменить файл. Обычно он открыт в работающей программе, например в ComfyUI или другом Python. Или же у вас нет прав менять эту папку.</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>Ни --user, ни «Запуск от имени администратора» не освободят занятый файл. Не отключайте антивирус.</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>Проект использует параметры компилятора для Linux</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>Проект передаёт параметры, понятные только компиляторам для Linux, и компилятор Microsoft на них останавливается. Большинство из них лишь управляет предупреждениями, и их можно убрать.</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>Переустановка Visual Studio или обновление CMake не поможет.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>Ваш компилятор C++ слишком новый для этого CUDA Toolkit</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>Каждый CUDA Toolkit работает только с компиляторами, которые существовали на момент его выхода. Нужен более новый CUDA Toolkit или более старый компилятор. Оба можно установить рядом с тем, что у вас есть.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>Этот CUDA Toolkit принимает gcc до версии {maxGcc} включительно.</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>Правка host_config.h лишь приведёт к более сложным ошибкам.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>Ваш компилятор C++ слишком старый</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>Для PyTorch или CUDA нужен компилятор новее того, который нашла сборка. Новый можно установить рядом с ним.</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>Для этого PyTorch нужен gcc {minGcc} или новее.</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>Обновление конфликтует с изменениями в файлах программы</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git не смог объединить новую версию с файлами, которые здесь изменили. Обновление остановилось на полпути или оставило в коде свои метки.</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>Этому коду нужна видеокарта более нового поколения</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>Проект использует то, чего нет у старых видеокарт, например числа bf16 или fp8. Либо у вас такая карта, либо в сборку попали старые карты, которые вам не нужны.</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>Коду нужно поколение sm_{neededArchitecture} или новее.</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>Ваша {gpuName} относится к поколению {gpu}.</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>Переустановка Triton, CUDA или Build Tools не добавит карте новых возможностей.</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>В сборке использовался 32-разрядный компилятор</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>Для PyTorch и CUDA нужен 64-разрядный компилятор. Обычная «Командная строка разработчика» (Developer Command Prompt) в Visual Studio выбирает 32-разрядный, как и 32-разрядный Python.</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>Запуск от имени администратора не влияет на выбор компилятора.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>Компилятор C++ не установлен</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>Этот пакет нужно компилировать, а в Linux для этого нужны компиляторы gcc и g++. Они бесплатны и ставятся через менеджер пакетов вашей системы.</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>Эта версия Jittor не собирается компилятором Microsoft</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>Начиная с версии 1.3.9 в Jittor есть код, который принимают только компиляторы для Linux. В старых версиях Jittor его нет. Ваши Python и CUDA не виноваты.</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Для Jittor 1.3.8.5 может также понадобиться NumPy версии ниже 2.</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>Обновление Jittor, очистка его кеша или правка data.cc не помогут: файл каждый раз создаётся заново.</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>Самой ошибки в этой части журнала нет</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>Из этих строк не видно, почему сборка не удалась. Причина обычно гораздо выше: скопируйте текст от первой строки с "FAILED:" или "error" до последней, а лучше весь. Если в окне его уже не видно, запустите команду снова, добавив в конце -v &gt; build.log 2&gt;&amp;1, и откройте build.log.</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>Код ожидает, что "long" того же размера, что в Linux</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>Числовой тип "long" занимает 64 бита в Linux и только 32 в Windows, поэтому здесь он не подходит для тензоров PyTorch. Если писать вместо него "int64_t", код работает в обеих системах.</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>Все файлы .lib на месте, и параметрами компилятора это не исправить.</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch отказался загружать файл модели</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>Начиная с версии 2.6 PyTorch загружает из файла модели только веса, потому что всё остальное в нём может запускать код. Во многих старых файлах есть не только веса, а старые программы к такому отказу не готовы.</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python загрузил другой файл с тем же именем</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>У двух файлов или папок одно имя, и Python выбрал не то. Так бывает с частыми именами вроде utils или когда скрипт назван так же, как пакет.</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>Это имя — {name}.</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>Компилятор Microsoft сообщает неверную версию C++</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>По умолчанию компилятор Microsoft заявляет, что знает только C++ 1998 года. Одна из библиотек проекта верит ему и пропускает нужные части. Это исправляется одним параметром компилятора.</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>Одно лишь повышение /std: ничего не изменит.</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>Компилятор запущен без своих настроек</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>Компилятор Microsoft запустился, но не знает, где его собственные файлы. Так бывает, если cl.exe запущен из обычной командной строки или если INCLUDE либо LIB заданы вручную.</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Параметр для компилятора Microsoft передан компилятору NVIDIA</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>Компилятор NVIDIA принимает параметр, начинающийся с косой черты, за второй исходный файл и останавливается. Параметр нужно пометить как предназначенный для компилятора Microsoft.</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>То же сообщение может вызвать пробел в имени папки.</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>Код использует константу так, как допустимо только в Linux</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>Компилятор Microsoft забывает, что значение — константа, если оно используется в небольшой вложенной функции. Достаточно пометить такие значения как static; на работу кода это не влияет.</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>Компилятор C++ от Microsoft не установлен</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>Этот пакет нужно компилировать, а в Windows для этого нужны бесплатные Microsoft C++ Build Tools. Одной Visual Studio мало: в ней должен быть отмечен пункт «Разработка классических приложений на C++».</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>В распространяемом пакете Visual C++ и в Visual Studio Code компилятора нет.</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>Ваша Visual Studio слишком новая для этого CUDA Toolkit</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>Каждый CUDA Toolkit работает только с компиляторами Microsoft, которые существовали на момент его выхода. Слишком новым может оказаться даже обновление Visual Studio 2022. Более старый компилятор можно установить рядом с текущим.</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} принимает MSVC до {cudaMaxMsvc} включительно, а у вас {msvc}.</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>Годы в сообщении сбивают с толку: CUDA до 12.4 называет Visual Studio 2022, но не принимает её поздние обновления.</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>Ваш компилятор C++ от Microsoft слишком старый</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch или CUDA использует возможности C++, которых этот компилятор ещё не знает. Рядом с ним можно установить более новый.</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>В сборке использовался MSVC {msvc}.</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>Этой сборке нужен C++20, а CUDA допускает его только с Visual Studio 2022 или новее. Обновление Visual Studio 2019 не поможет.</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>Для CUDA {cuda} нужен MSVC {cudaMinMsvc} или новее.</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>Код помещает большой числовой тип в меньший</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>Код неявно преобразует число в меньший тип. Компиляторы для Linux это пропускают, а компилятор Microsoft — нет. Строку нужно немного поправить.</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>Файл PyTorch изменён, поэтому ничего не компилируется</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>Популярный совет предлагает заменить ['ninja', '-v'] на ['ninja', '--version'] в файле cpp_extension.py из PyTorch, и этот журнал похож на его результат. После этого Ninja лишь выводит свою версию. Отмените правку и соберите снова, чтобы увидеть настоящую ошибку.</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>Средство сборки Ninja не найдено</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja — небольшая программа, которая запускает компилятор. Она не установлена или лежит в папке Scripts вашего Python, где сборка её не ищет.</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>Переустановка ninja не поможет, пока его папки нет в PATH.</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>Сборка не увидела видеокарту</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>Сборка запросила у видеокарты её поколение и не получила ответа. Часто причина в том, что установлен PyTorch только для CPU или нет драйвера NVIDIA. Поколение можно указать и самостоятельно.</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>В программе нет кода для вашей видеокарты</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>Код для видеокарты собирается под определённые поколения карт, и вашего среди них нет. Если ошибка возникает в расширении, пересоберите его для своей карты. Если в самом PyTorch — нужен другой PyTorch.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>Для вашей {gpuName} нужен PyTorch 2.7 или новее, собранный для CUDA 12.8 или новее.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>Для вашей {gpuName} нужен PyTorch, собранный для CUDA 12.6 или более ранней.</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>Подсказки из самого сообщения, CUDA_LAUNCH_BLOCKING и TORCH_USE_CUDA_DSA, не помогут. Как и одна лишь установка более нового CUDA Toolkit.</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>Этот пакет не выпускается для Windows</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>Проект требует пакет, который авторы выпускают только для Linux. Обычно это Triton, и у него есть версия для Windows под другим именем. Без остальных часто можно обойтись.</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>Не хватает: {linuxPackage}.</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>Другая версия Python или --pre не поможет.</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>В wheel-файлах по ссылкам от незнакомцев может оказаться что угодно.</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>Пакет собран для другого NumPy</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>Скомпилированный пакет не подходит к установленной версии NumPy. Обычно он собран для NumPy 1, а у вас теперь NumPy 2. Вернитесь к NumPy 1 или пересоберите пакет.</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>NumPy 1 для Python {python} не существует, поэтому пакет нужно пересобрать или обновить.</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>Переустановка без --no-cache-dir вернёт ту же старую сборку.</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>Сборка не находит заголовочные файлы NumPy</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>Проект использует NumPy из C или C++, но не сообщает компилятору, где лежат файлы NumPy. Это исправляется двумя строками в setup.py.</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>Эта версия CUDA неверно читает заголовочный файл из PyTorch</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>В Windows CUDA 11.5 и 11.6 не могут скомпилировать pybind11 — вспомогательную библиотеку внутри PyTorch. Это ошибка компилятора NVIDIA. Поможет другая версия CUDA или правка одной строки.</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python импортирует другую копию пакета</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>Файл из прежней установки или из папки с исходным кодом называется так же, как один из модулей пакета. Python находит этот файл первым, поэтому установленный код никогда бы не запустился.</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>У этой версии нет готового файла для вашего Python</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>Обычно этот пакет приходит готовым. У запрошенной версии нет такого файла для вашего Python, чаще всего потому, что она вышла раньше него, и pip попытался её скомпилировать. С более новой версией или более старым Python компилятор не нужен.</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>Это пакет {pinned}.</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>Установка компиляторов помогает редко: старый код часто не компилируется под новый Python.</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>Две копии библиотеки OpenMP мешают друг другу</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>OpenMP позволяет программе использовать все ядра процессора. Некоторые пакеты и программы приносят свою копию этой библиотеки, и здесь одна мешает другой. Пересобирать ничего не нужно.</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>Первой загружается более старая копия. В ней нет {symbol}.</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>CUDA 13 и компилятор Microsoft понимают этот код по-разному</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13 размещает некоторые данные в памяти строже, и компилятор Microsoft не может передать их в функцию. Это касается кода для новейших видеокарт. В CUDA 12.8 и 12.9 такого правила нет.</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>Если убрать выравнивание из заголовочного файла, код скомпилируется, но программа выдаст ошибку "misaligned address".</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>Установленный пакет неполон или его файлы перепутаны</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>Часть его файлов пропала или относится к другой версии. Так бывает, если установка прервалась или шла при открытой программе. Достаточно начисто переустановить только этот пакет.</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip не нашёл подходящей версии пакета</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>Проект требует пакет или версию, которые не выпущены для этого Python и этой системы. Обычно ваш Python новее или старее, чем ожидает проект. Версии PyTorch с окончанием +cu есть только на сайте загрузок самого PyTorch.</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>Не хватает: {requirement}.</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows не хватает памяти для загрузки PyTorch</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>Библиотеки PyTorch резервируют несколько гигабайт в каждом процессе, который их загружает. Вашей памяти и файла подкачки, который служит Windows запасной памятью, не хватило.</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>В имени папки есть пробел или специальный символ</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>Некоторые средства сборки разрывают путь на пробеле или искажают все буквы, кроме латинских A–Z, и потом не находят свои файлы. Сборка в папке с простым именем решает проблему.</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>Здесь дело в папке CUDA Toolkit: nvcc не находит в ней {toolkitHeader}. Перенесите CUDA Toolkit в папку вроде C:\CUDA.</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>Не переименовывайте папку пользователя Windows: это может повредить учётную запись.</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>Путь к файлу слишком длинный для Windows</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>Многие программы Windows не справляются с путями длиннее 260 символов, а сборка создаёт глубоко вложенные папки. Сборка в папке с коротким именем решает проблему.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>Одного включения длинных путей в Windows мало: компилятор и ninja всё равно могут дать сбой.</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>Код написан только для Linux</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>Проект использует имена или файлы, которые есть в Linux, но не в Windows. Мелкие различия в написании можно исправить автоматически. Если не хватает целого заголовочного файла Linux, нужна версия проекта для Windows.</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>Не хватает: {unixName}.</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>Пустой или скопированный из Linux unistd.h обычно лишь переносит ошибку в другое место.</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>Не найдена нужная программа</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>Код запускает отдельную программу, например FFmpeg для звука и видео. Эта программа не установлена, или её папки нет в PATH.</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>«pip install ffmpeg» не устанавливает саму программу.</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>Установленный пакет — другой проект с тем же именем</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>Опубликовать пакет под свободным именем может кто угодно, и pip не знает, какой проект вы имели в виду. В установленном нет того, что использует эта программа. Удалите его и установите нужный.</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>Обновление или переустановка через pip вернёт тот же неподходящий пакет.</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>Python, который использует эта программа, не запускается</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>Её окружение ссылается на Python, который перенесли, удалили или вовсе не устанавливали. Сама программа ещё не запускалась.</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>В этом Python нет файлов, нужных для компиляции</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>Для компиляции под Python нужны его заголовочные файлы, например Python.h. В урезанном Python из портативных программ их нет, а в Linux это отдельный пакет. Их можно добавить.</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>Файлы должны быть от Python {python}.</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>С файлами от другой версии Python получится пакет, который будет падать.</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>Не найдена библиотека компоновки Python</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>На последнем шаге сборки нужен файл вроде python312.lib из папки libs вашего Python. В портативных Python его нет, а в виртуальном окружении старый PyTorch ищет его не там.</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib относится к отладочному или free-threaded Python. Собирайте в режиме Release с обычным Python.</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>Ваш Python слишком новый для этого проекта</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>Проекту или одному из его пакетов нужно то, что в новых версиях Python убрали или изменили. Иногда это можно вернуть небольшим пакетом. Иначе нужна более новая версия этого кода или более старый Python.</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>Не хватает: {dropped}.</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>Ваш Python слишком старый для этого проекта</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>Проект использует то, что появилось в Python после вашей версии. Нужен более новый Python или более старая версия проекта.</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>Обновление pip или пакетов не меняет версию Python.</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>Два пакета требуют несовместимых версий</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>Одному пакету нужна версия, которую другой запрещает, поэтому установщик остановился, ничего не изменив. В сообщении названы оба. От одного из двух требований придётся отказаться.</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>С этим компилятором CUDA не может использовать floor и ceil</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Обновление Visual Studio 2019 изменило эти функции так, что CUDA не может выполнять их на видеокарте. Во многих проектах это уже обошли. Если нет, поможет небольшая правка.</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>Нужный модуль не установлен</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>Код запросил модуль, которого в этом Python нет. Это обычное дело, ничего не повреждено. Добавьте недостающее и попробуйте снова.</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>Не хватает пакета {package}.</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about} — скомпилированный пакет, поэтому он должен подходить к вашему PyTorch. Torchwright сначала поищет готовую сборку.</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>Похоже, {module} — компилируемая часть проекта, которую так и не собрали.</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>«pip install» с именем из ошибки может установить посторонний пакет или поместить его в другой Python.</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>Ваша версия setuptools не подходит для этой сборки</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools — пакет Python, который выполняет сборку. Из новых версий убирают то, чем ещё пользуются старые PyTorch или проекты, а совсем старые не работают с новым Python. Поможет другая его версия.</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>У вас setuptools {setuptools}.</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>Одной замены мало, пока pip собирает в собственном временном Python: добавьте --no-build-isolation.</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>Компилятор остановился без объяснений</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>Компилятор дал сбой, но ничего не вывел, поэтому причины в журнале нет. Часто это значит, что он не запустился или аварийно завершился. Отдельный повтор этого шага обычно показывает больше.</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>После замены ['ninja', '-v'] на ['ninja', '--version'] в PyTorch ничего не компилируется и ломаются все следующие сборки.</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>Компилятор неверно читает специальные символы в исходном коде</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>Исходные файлы сохранены в UTF-8, а компилятор читает их в старой кодировке языка вашей Windows. Из-за этого он теряет кавычку или перенос строки. Это исправляется одним параметром компилятора.</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>Флаг /wd4819 лишь скрывает подсказку. Менять язык Windows не нужно.</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>Сбой при скачивании</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>Сборка не смогла получить проект или один из его пакетов. Возможно, в адресе опечатка или доступ к нему закрыт, либо помешали подключение, прокси или брандмауэр.</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>Если отключить проверку сертификатов, посторонние смогут подменить то, что вы устанавливаете.</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>Lock-файл проекта не подходит</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>В lock-файле перечислено, какие именно файлы устанавливать. Этот устарел или сделан для компьютера другого типа. Его можно создать заново.</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>Сам пакет {locked} есть для Windows и Linux. Не исключайте его.</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>В коде не хватает строки include</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>Код использует стандартное имя, не подключив его заголовочный файл. Старые компиляторы и версии CUDA по случайности подключали его сами. Достаточно добавить одну строку.</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>Команда не нашла указанный ей файл</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>Её запустили не из той папки, что предполагает инструкция, или в её настройках неверный путь.</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>Исходный код скачан не полностью</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>Часть кода проекта хранится в других репозиториях — подмодулях. При скачивании ZIP-архива или простом "git clone" их папки остаются пустыми. Их нужно лишь докачать.</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>"git submodule update" ничего не делает без --init и не работает в папке, распакованной из ZIP-архива.</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows не удалось создать ссылку</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>Программа пыталась создать символическую ссылку — что-то вроде ярлыка, обычное дело в Linux. Windows разрешает это только с особой настройкой, а некоторые скрипты установки делают это неправильно. Дело не в занятом файле.</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>Пакет собран для другого PyTorch</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>Скомпилированный пакет работает только с той версией PyTorch, для которой собран. Этот собран для другой — так часто бывает после обновления. Его нужно пересобрать или заменить подходящим.</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>У вас PyTorch {torch}.</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>Обновление пакета через "pip install -U" может заменить ваш PyTorch и сломать другие пакеты.</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>Проект использует части PyTorch, которых больше нет</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>Этот код написан для старого PyTorch, и используемые в нём имена с тех пор удалены. Распространённые можно заменить автоматически. Иначе нужна более новая версия проекта.</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>Старый PyTorch тоже может подойти, но он не работает с новыми видеокартами.</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>Ваш PyTorch не знает эту видеокарту</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>У PyTorch есть список поколений видеокарт, для которых он умеет собирать, и запрошенного в нём нет. Карта новее вашего PyTorch, или в TORCH_CUDA_ARCH_LIST опечатка.</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} не знает поколение {architecture}.</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>Один лишь новый CUDA Toolkit не поможет, ведь список находится внутри PyTorch.</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>После сборки этих пакетов PyTorch изменился</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>Скомпилированный пакет работает только с тем PyTorch, для которого собран. Пересоберите пакеты или вернитесь к прежнему PyTorch.</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>Ваш PyTorch не поддерживает видеокарты</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch бывает только для CPU и с CUDA, и в этом Python стоит версия только для CPU. В Windows её ставит простая команда "pip install torch", иногда попутно при установке чего-то другого.</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>Установка CUDA Toolkit или настройка CUDA_HOME не меняет ваш PyTorch.</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>Сборка не видит PyTorch</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>Этому пакету нужен PyTorch во время сборки. Обычно pip собирает в пустом временном Python, где ваш PyTorch не виден. Возможно также, что PyTorch в этом Python ещё не установлен.</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>Здесь ничего не собиралось: программу запустили через Python, в котором нет PyTorch.</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>Повторная установка PyTorch не поможет, пока pip скрывает его от сборки.</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>В Windows простая команда "pip install torch" ставит версию без поддержки видеокарт.</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>Ваш PyTorch слишком старый для этого проекта</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>Проект использует то, что появилось в PyTorch после вашей версии. Нужен более новый PyTorch или более старая версия проекта.</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>В Windows простая команда "pip install -U torch" ставит версию без поддержки видеокарт.</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>Triton отсутствует или его версия не подходит</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton компилирует код для видеокарты во время работы программы. Каждый выпуск PyTorch работает с одной версией Triton, а старым пакетам может понадобиться более ранняя.</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>В новых версиях Triton нет triton.{removed}. Обновите пакет, которому это нужно.</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>Этот Triton вышел раньше CUDA {newCuda}. Более новый PyTorch работает с более новым Triton.</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>Этот Triton вышел раньше вашей видеокарты.</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>Не хватает части скомпилированного пакета</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>Скомпилированный файл вызывает функцию, которой нет ни в нём, ни в его библиотеках. Часто причина в том, что примешались файлы прежней сборки или сборка пропустила исходный файл либо библиотеку.</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>Эта ошибка не распознана</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright пока не знает этот сбой. Важна первая ошибка: остальные обычно вытекают из неё. Поищите её в интернете или покажите весь журнал авторам пакета.</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Сбой стартового скрипта Visual Studio</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>Скрипт Visual Studio, который готовит компилятор, остановился с ошибкой. Обычно переменная PATH стала слишком длинной или содержит неверную запись, либо скрипт запускали несколько раз в одном окне.</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>Переход на PowerShell не поможет: скрипт всегда выполняется в cmd.</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>Указанного файла нет в этой папке</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip ищет файл в папке, где запущена команда, а там его нет. Он в другой папке, называется немного иначе или ещё не скачан.</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>Этот wheel-файл сделан для другого Python</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>Имя wheel-файла говорит, для чего он подходит: cp312 — это Python 3.12, а win_amd64 — 64-разрядная Windows. Этот файл не подходит для Python, в котором запускался pip.</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>Он собран для Python 3.{builtFor}.</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>Если переименовать файл, pip его примет, но пакет не загрузится.</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>Версии PyTorch и CUDA к этому сообщению отношения не имеют.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Заголовочный файл Windows конфликтует со словами "min" и "max"</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>Заголовочный файл Windows подменяет "min" и "max" своим кодом и ломает стандартный код C++ с этими именами. Это отключается одним параметром компилятора.</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>Если скрыть предупреждение C4003, ошибка останется.</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>Не хватает Windows SDK</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>Компилятор есть, а файлов для программирования под Windows нет. Это отдельный флажок в Visual Studio Installer, он называется Windows SDK.</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>Копирование rc.exe или отдельных заголовочных файлов в папку компилятора лишь скрывает проблему.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Заголовочный файл Windows конфликтует со словом "small"</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>Заголовочный файл Windows везде заменяет слово "small" на "char". В заголовочном файле PyTorch или CUDA это слово служит именем, и он перестаёт компилироваться. С вашим компьютером всё в порядке.</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>В PyTorch {torch} есть этот конфликт. В версии 2.12 он устранён.</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>В заголовочных файлах CUDA {cuda} есть этот конфликт. В CUDA 12 он устранён.</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>Флаг -Usmall не сработает, потому что Windows определяет это слово позже.</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>Пакет установился в другой Python</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>На компьютере может быть несколько Python, и простая команда pip берёт первый найденный. Приложение видит только пакеты своего Python.</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>Пакет работает, но считает неверно</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>Пакет собран и загружается, но небольшой тест дал неверный ответ. Пока не полагайтесь на него. Может помочь сборка с нуля либо другая версия CUDA или проекта.</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>Установите актуальный распространяемый пакет Visual C++.</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>Читает исходные файлы как UTF-8, а не в кодовой странице системы.</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>Пропускает проверку в torch, которая даёт сбой на переведённом приветствии компилятора.</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>Разрешить большие скомпилированные файлы</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>Добавляет для этой сборки параметр компилятора /bigobj.</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>Ещё одна сборка</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>В командной строке, где вы собираете, введите: set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>Повторите сборку в том же окне.</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>Скопировать файлы CUDA в Visual Studio</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>Добавляет четыре файла, с которыми Visual Studio сможет компилировать код CUDA.</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 минут</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>В папке CUDA Toolkit откройте extras\visual_studio_integration\MSBuildExtensions и скопируйте все файлы.</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>В папке Visual Studio откройте MSBuild\Microsoft\VC, затем папку с наибольшим номером, например v170, затем BuildCustomizations. Вставьте файлы туда.</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>Удалите папку build проекта и повторите сборку.</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>Добавить в исходный код недостающее преобразование</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>Файл и строка указаны в ошибке.</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>Несколько минут</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>Откройте этот файл на этой строке.</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>Приведите значение в фигурных скобках к типу, указанному после "to": если это int, замените size на static_cast&lt;int&gt;(size).</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>Сохраните файл и повторите сборку из этой папки.</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>Добавить в исходный код недостающую строку include</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>ЗАГОЛОВОЧНЫЙ_ФАЙЛ</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>Откройте этот файл и добавьте первой строкой: #include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>Указать сборке, где находится NumPy</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>Добавляет папку заголовочных файлов NumPy в setup.py проекта.</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>В начало setup.py добавьте: import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>В вызов setup() добавьте: include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>Добавить недостающую библиотеку NVIDIA</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>Её можно установить рядом с вашей версией.</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>10–30 минут</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>Если в её имени есть cudnn, скачайте эту версию с https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>Иначе установите CUDA Toolkit этой версии с https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>Добавьте папку с этим файлом в PATH (в Linux — в LD_LIBRARY_PATH).</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>Добавить заголовочные файлы и библиотеку импорта Python</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>Добавляет папки Include и libs, которых нет во встроенном Python, из официального пакета той же версии.</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>Около 15 МБ</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>Скачайте пакет для своей версии Python с https://www.nuget.org/packages/python и откройте его как ZIP-архив.</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>Скопируйте из него папки tools\include и tools\libs туда, где лежит ваш python.exe.</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>Добавить файл запуска ComfyUI с SageAttention</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>ComfyUI использует SageAttention, только если ему это указать. Ваш текущий файл запуска не изменится.</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>Несколько секунд</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>Скопируйте файл .bat, которым вы запускаете ComfyUI, и в копии добавьте --use-sage-attention после main.py.</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>Получить разрешение для заблокированного файла</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>Изменить то, что разрешает Windows, может только тот, кто управляет этим компьютером.</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 минут</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>Без интеллектуального управления приложениями защита слабее, а чтобы включить его снова, может потребоваться переустановка Windows.</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>Если компьютер рабочий или учебный, отправьте текст ошибки в свой ИТ-отдел.</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>Если компьютер ваш, попробуйте другую версию заблокированного пакета. Возможно, ей Windows доверяет.</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>Возможно, собранный вами пакет заработает только без интеллектуального управления приложениями. Его переключатель находится в приложении «Безопасность Windows», в разделе «Управление приложениями/браузером».</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>Разрешить работу обеих копий</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>Отключает проверку. Это часто помогает, но небезопасно.</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>Программа может аварийно завершиться или выдать неверные результаты.</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>Выполните: set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>Запустите свою программу из этого терминала.</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>Разрешить более новую версию пакета</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>У новых версий обычно есть готовые файлы для большего числа версий Python.</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>С более новой версией проект может не заработать.</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>В requirements.txt проекта или в своей команде уберите версию после имени пакета.</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>Если эту версию требует другой пакет, сделайте то же самое и для него.</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>Повторите установку.</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>Разрешить все файлы моделей, если вы им доверяете</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>Отключает проверку PyTorch для всех файлов моделей, которые загружает программа, а не только для этого. Потом включите её снова.</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>Такой файл может запустить любой код. Лучше взять файл .safetensors.</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>Сначала обновите программу или набор нод. Возможно, авторы это уже исправили.</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>Продолжайте, только если доверяете всем файлам моделей, которые загружает программа. Любой из них может выполнить код на вашем компьютере.</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>В командной строке выполните: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>Запустите программу из этого окна.</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>Когда закончите, закройте программу и это окно. Так проверка включится снова.</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>Отключить проверки версии компилятора</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>Заставляет CUDA и компилятор работать вместе, хотя один из них не принимает другого. Это крайняя мера.</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>Компилятор может аварийно завершиться или создать код, дающий неверные результаты.</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>Выполните: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>Повторите сборку в той же командной строке.</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>Сохранить копию этого torch</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch удаляет старые nightly-сборки, а собранное вами, возможно, работает только с этой. Если есть копия, Torchwright сможет вернуться к ней после обновления.</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>Около 3 ГБ на диске</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>Скачайте wheel-файл этого torch командой "pip download" и сохраните его.</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>Спросить авторов проекта</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>Возможно, кто-то уже решил эту проблему или сделал версию, которая вам подойдёт.</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>Поищите сообщение об ошибке на странице Issues проекта.</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>Если ничего не подходит, создайте там обращение и приложите отчёт Torchwright.</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>Выбрать настройки под вашу видеокарту</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>Большинство программ работает и без новейших возможностей, только медленнее.</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>В настройках программы выберите fp16 или fp32 вместо bf16 или fp8.</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>Отключите torch.compile, FlashAttention и SageAttention или выберите для attention вариант "sdpa".</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>Если не собирается сам проект, поищите в его README версию для старых карт.</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>Собрать компилируемую часть самого проекта</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>Её исходный код входит в проект. Выберите папку с её setup.py, и Torchwright её соберёт.</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>Найдите setup.py в папке проекта. Часто он лежит в submodules, extensions, lib или ops.</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>Подставив полный путь к этой папке вместо FOLDER, запустите свой Python с параметрами: -m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>Собрать в Torchwright</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright настроит для сборки компилятор x64, CUDA и ninja и даст ей доступ к вашему torch.</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>Откройте «x64 Native Tools Command Prompt» из меню «Пуск».</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>Выполните: set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>Укажите в CUDA_HOME и CUDA_PATH папку CUDA Toolkit, а его папку bin поставьте первой в PATH.</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>Добавьте папку Scripts своего Python в PATH.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>Запустите свой Python с параметрами -m pip install --no-build-isolation --no-deps, указав после них пакет.</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>Проверить адрес и подключение</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>Помогает выяснить, почему не удалось скачивание.</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>Откройте адрес из ошибки в браузере. Если страница не найдена, исправьте адрес; если нужно войти, скачайте проект там и выберите его папку.</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>Если в браузере всё работает, а в сборке нет, проверьте прокси или VPN либо попробуйте другую сеть.</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>Повторите сборку.</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>Проверить папку самого проекта</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>Этот модуль должен быть одним из файлов проекта. Установка пакета с таким именем не поможет.</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>Запустите программу из корневой папки проекта командой из его README.</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>Если папка модуля пуста или её нет, скачайте проект заново. В другой папке выполните, подставив адрес проекта вместо ADDRESS: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>Пересобрать с нуля</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>Собирает заново для вашего текущего torch, без файлов от прошлых сборок.</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>Удалите папку build проекта.</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>Установите его снова через pip, добавив --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>Удалить ядра, сохранённые torch и Triton</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>Некоторые пакеты компилируются сами при первом использовании и хранят результат, даже когда после обновления он уже непригоден. При следующем запуске они скомпилируются заново.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>Закройте ComfyUI и все другие программы, работающие на этом Python.</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>Удалите папку .triton\cache в своей папке пользователя и папку torch_extensions в %LOCALAPPDATA% (в Linux — в ~/.cache).</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>Дать PyTorch использовать свои библиотеки CUDA</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>Папка CUDA из LD_LIBRARY_PATH при поиске имеет приоритет перед ними.</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>В терминале выполните: unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>Закрыть программы, использующие файл</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows не может заменить файл, загруженный работающей программой.</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>В диспетчере задач завершите все оставшиеся процессы python.exe.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Повторите попытку.</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>Использовать стандартный препроцессор MSVC</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>Передаёт параметр /Zc:preprocessor, который нужен новым заголовочным файлам CUDA.</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>Выполните: set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>Исключить макрос Windows "small"</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>Определяет WIN32_LEAN_AND_MEAN, чтобы windows.h не подключал файл с этим макросом.</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>Выполните: set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>Выполните: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>Включить математические константы</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>Определяет для этой сборки _USE_MATH_DEFINES, чтобы компилятор знал такие имена, как M_PI.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>В командной строке, где вы собираете, введите: set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>Отключить макросы Windows min и max</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>Определяет NOMINMAX для этой сборки.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>В командной строке, где вы собираете, введите: set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>Определить USE_CUDA</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>Заголовочный файл torch пропустит код, который nvcc не может скомпилировать в Windows.</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>Пакет не сможет использовать compiled autograd, но он мало кому нужен.</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>Выполните: set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>Выполните: set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>Подтвердить исправленное размещение в памяти</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>Определяет _ENABLE_EXTENDED_ALIGNED_STORAGE для этой сборки.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>В командной строке, где вы собираете, введите: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>Разрешить ссылки в Windows</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>Режим разработчика позволяет обычным программам создавать ссылки.</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>Найдите в параметрах Windows «Режим разработчика» и включите его.</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>Разрешить длинные пути в Windows и Git</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>Это поможет Python и Git. Компилятору всё равно может понадобиться папка с коротким путём.</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>Выполните: git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>Откройте командную строку от имени администратора.</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>Выполните: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>Перезагрузите компьютер и повторите попытку.</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>Дать Windows больше запасной памяти</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>С увеличенным файлом подкачки Windows сможет использовать диск, когда кончится память.</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>32 ГБ на диске</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>Закройте ненужные программы. Возможно, этого уже хватит.</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>Нажмите Win+R, введите SystemPropertiesPerformance и нажмите Enter.</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>На вкладке «Дополнительно» нажмите «Изменить» и снимите флажок вверху.</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>Выберите «Указать размер», введите 32000 в оба поля, нажмите «Задать» и «ОК».</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>Получить недостающие подмодули</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>Скачивает библиотеки, которые проект хранит в других репозиториях git.</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>Зависит от проекта</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>Получите исходный код через git clone, а не ZIP-архивом.</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>В папке исходного кода выполните: git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>Установить готовую сборку под ваш PyTorch</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>Многие проекты предлагают отдельный файл для каждого сочетания PyTorch, CUDA и Python.</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>Выполните: python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>На странице выпусков самого проекта скачайте файл .whl с теми же версиями в имени.</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>Установите его командой: pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>Найти файл, который занял это имя</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>Загрузить можно только один из двух, поэтому другой нужно убрать или переименовать.</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>Если в ошибке указан путь к вашему собственному файлу, переименуйте его.</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>Если путь ведёт в site-packages, удалите этот пакет, если он вам не нужен.</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>В ComfyUI обновите набор нод. Если не поможет, отключайте другие наборы, пока он не загрузится.</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>Найти другую копию библиотеки</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright может прочитать пакет и назвать копию, которая загружается.</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>(имя пакета)</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>Выполните: torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>Если эта копия относится к другой программе, уберите её папку из PATH (в Linux — из LD_LIBRARY_PATH).</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>Если она относится к другому пакету Python, обновите этот пакет.</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>Установить то, что указано в проекте</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>Модуль и его пакет могут называться по-разному, поэтому не угадывайте имя, а возьмите его из проекта.</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>Поищите пакет в README или requirements.txt проекта либо набора нод.</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>Сначала попробуйте установку с параметром pip --dry-run и не продолжайте, если pip собирается заменить torch. Затем установите через pip своего Python.</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>Пересобрать с поддержкой видеокарты</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>Задаёт для этой сборки FORCE_CUDA=1 — для многих проектов это указание включить свой код CUDA.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>В командной строке, где вы собираете, введите: set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>Установите пакет снова командой: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>Освободить место на диске</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>Для сборки нужно несколько ГБ, в том числе на диске с временной папкой.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>Запустите свой Python с параметрами: -m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>Удалите старые сборки на странице «Хранилище» в Torchwright и очистите корзину.</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>Получить чистую копию кода</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>Скачивает проект заново. Старая папка с вашими изменениями и коммитами остаётся у вас.</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>Ваших изменений в коде в новой копии не будет.</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>Чтобы узнать адрес проекта, выполните в его папке: git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>Закройте программу и переместите папку проекта в надёжное место.</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>В папке, где она находилась, выполните, подставив адрес проекта вместо ADDRESS: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>Дайте новой папке имя старой. Скопируйте в неё то, что добавляли сами, например модели, настройки, наборы нод и папку venv.</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>Получить инструменты</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>Загружает только то, чего не хватает этой сборке. Права администратора не нужны.</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>Установите по очереди всё, что указано как недостающее.</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>Проверьте систему ещё раз.</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>Указать pip полный путь к файлу</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>Скачанный файл, скорее всего, лежит в папке «Загрузки».</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>Найдите файл в Проводнике. Удерживая Shift, щёлкните его правой кнопкой мыши и выберите «Копировать как путь».</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>Выполните ту же команду ещё раз, вставив этот путь вместо имени.</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>Загружать PyTorch раньше других библиотек</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>Одни пакеты находят свои библиотеки только после загрузки PyTorch. Другие приносят старые копии, которые не дают ему запуститься.</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>Откройте файл Python, который вы запускаете.</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>Добавьте "import torch" выше всех остальных импортов и сохраните файл.</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>Изменить одну строку include в исходном коде</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>Файлам .cu редко нужна та часть PyTorch, которая вызывает ошибку.</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>Откройте каждый файл .cu, на котором в журнале возникла ошибка, и подключённые в нём заголовочные файлы проекта.</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>Замените &lt;torch/extension.h&gt; на &lt;torch/all.h&gt;, если в файле нет PYBIND11_MODULE.</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>Выяснить, какого файла не хватает</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright может прочитать пакет и назвать этот файл.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>Установить Microsoft Build Tools</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>Они бесплатны и содержат компилятор C++.</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>Несколько ГБ</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>Скачайте Build Tools для Visual Studio 2022 с https://aka.ms/vs/17/release/vs_BuildTools.exe и запустите файл.</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>Отметьте «Разработка классических приложений на C++» и установите.</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>Добавить C++ в Visual Studio</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>Установщик Microsoft добавит компилятор C++ и Windows SDK.</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>Удалить это потом можно только через установщик Microsoft.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>Запустите «Visual Studio Installer» и нажмите «Изменить».</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>Добавить библиотеку NVIDIA cuDNN</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>cuDNN скачивается отдельно и нужна этому проекту в дополнение к CUDA Toolkit.</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 минут</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>Скачайте архив cuDNN для своей версии CUDA с developer.nvidia.com/cudnn и распакуйте его.</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>Скопируйте содержимое его папок bin, include и lib в одноимённые папки CUDA Toolkit.</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>Добавить английский язык в Visual Studio</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>Компилятор может выводить сообщения на английском, только если установлен английский языковой пакет.</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>Откройте Visual Studio Installer и выберите «Изменить».</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>На вкладке «Языковые пакеты» отметьте «Английский» и нажмите «Изменить».</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>Установить библиотеки FFmpeg</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>Одной программы ffmpeg.exe недостаточно.</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>В Windows скачайте сборку со словом «shared» в имени, той версии, которую поддерживает пакет, через https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>Скопируйте DLL-файлы из её папки bin в папку с вашим python.exe.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>В Ubuntu или Debian выполните: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>Установить {name} той версии, которую ожидает программа</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>Программы обычно указывают версии, с которыми их проверяли.</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>Другим пакетам может быть нужна текущая версия.</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>пакет</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>(рабочая версия)</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>Возьмите версию из сообщения об ошибке, а если её там нет — из requirements.txt проекта.</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>Командой pip install --no-deps установите {package} версии {version}.</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>Установить компилятор C++</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>Устанавливает gcc и g++ через менеджер пакетов вашей системы.</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>Около 250 МБ</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>В Ubuntu или Debian выполните: sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>В Fedora выполните: sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>Установить недостающее средство самостоятельно</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>Добавляет пакет или программу, названные в ошибке.</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>Если это пакет Python, найдите его точное имя в README или requirements.txt проекта и установите через pip.</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>Если это программа, возьмите установщик у её авторов: git-scm.com для Git, cmake.org для CMake, rustup.rs для Rust, swig.org для SWIG.</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>Закройте и снова откройте Torchwright или командную строку и повторите сборку.</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>Использовать Python {needed} или новее</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>Можно установить несколько версий Python рядом. Ваша текущая не изменится.</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>Установите этот Python с python.org рядом с текущим и создайте с его помощью новое окружение: python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>Установите проект в это окружение.</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>Добавить более новый набор инструментов MSVC</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>Установщик Microsoft обновит Visual Studio и её набор инструментов.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>Запустите «Visual Studio Installer» и нажмите «Обновить».</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>Если версия старее Visual Studio 2022, установите рядом Build Tools для Visual Studio 2022.</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>Установить ninja</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>Добавляет в этот Python средство сборки, которое использует torch.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>Меньше 1 МБ</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>Запустите свой Python с параметрами: -m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>Добавить более старый набор инструментов MSVC</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>Установщик Microsoft добавит набор инструментов, который принимает ваш CUDA Toolkit. Текущий останется.</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>(подходящая версия)</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>На вкладке «Отдельные компоненты» отметьте средства сборки MSVC x64/x86 {toolset} и установите их.</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>Установить {package}</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>Добавляет его в этот Python. Уже установленные пакеты не изменятся.</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>Проверьте имя: пакет может выполнить любой код.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>Запустите свой Python с параметрами: -m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>Установить отдельную копию CMake</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>Загружает этот инструмент сборки в собственную папку Torchwright. Ваш Python не меняется.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>Запустите свой Python с параметрами: -m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>Установить отдельную копию CUDA Toolkit</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>Скачивает нужные для сборки части NVIDIA CUDA Toolkit в собственную папку Torchwright. Больше на компьютере ничего не меняется.</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>Около 1 ГБ для скачивания</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>(версия, как у вашего torch)</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>Скачайте CUDA {cudaVersion} с https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>Установите её без драйвера.</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>Установить отдельную копию компилятора C++</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>Загружает компилятор Microsoft и Windows SDK в собственную папку Torchwright. Права администратора не нужны, а Visual Studio не меняется.</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>Установить отдельную копию ninja</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>Установить {program} и добавить в PATH</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>Это отдельная программа, поэтому pip её не устанавливает.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>программу</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>Установите её с сайта разработчиков. Для FFmpeg это ffmpeg.org.</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>Добавьте папку с программой в PATH.</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>Закройте окно командной строки и свою программу и запустите их снова.</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>В Linux: установить файлы разработки Python</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>Устанавливает заголовочные файлы Python через менеджер пакетов вашей системы.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>В Ubuntu или Debian выполните: sudo apt install python3-dev (для другого Python укажите его версию, например python3.12-dev)</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>В Fedora выполните: sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>Установить недостающие пакеты</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>Одним изменением добавляет всё, что требует проект и чего нет в этом Python. Ваш torch не изменится.</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>Если установленный пакет заменяется, другим может быть нужна его нынешняя версия.</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>Установите их через pip своего Python. Сначала попробуйте с --dry-run и не продолжайте, если pip собирается заменить torch.</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>Установить setuptools</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>Добавляет в этот Python версию setuptools, которая работает с вашим torch.</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>Около 1 МБ</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>Запустите свой Python с параметрами: -m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>Установить недостающую системную библиотеку</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>Она устанавливается через менеджер пакетов вашей системы, а не через pip.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>этот файл</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>Найдите на https://packages.ubuntu.com пакет, в котором есть {library}. Для libGL.so.1 это libgl1.</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>Выполните, подставив имя этого пакета вместо NAME: sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>Установить triton-windows</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>Добавляет сборку Triton для Windows, подходящую к вашему torch.</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>Около 50 МБ</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>Найдите версию для своего torch на https://github.com/woct0rdho/triton-windows</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>Запустите свой Python с параметрами: -m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>Обновить среду выполнения Microsoft Visual C++</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>Устанавливает актуальную версию библиотек Microsoft, которые нужны PyTorch.</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>Около 25 МБ</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>Скачайте https://aka.ms/vs/17/release/vc_redist.x64.exe с сайта Microsoft.</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>Запустите файл и выберите «Установить» или, если предложено, «Исправить».</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>Добавить Windows SDK</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>Установщик Microsoft добавит заголовочные файлы и библиотеки Windows.</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>На вкладке «Отдельные компоненты» отметьте пакет SDK для Windows 11 и установите его.</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>Оставить только один OpenCV</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV выпускается в виде четырёх пакетов, которые перезаписывают друг друга. В пакете contrib есть всё.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>Запустите свой Python с параметрами: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>Запустите свой Python с параметрами: -m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>Оставить одну копию библиотеки OpenMP</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>Остальные копии переименовываются, так что всё можно вернуть.</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>Найдите {library} в папке своего Python.</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>Копию в torch\lib не трогайте, а к имени каждой другой копии добавьте .old.</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>Если после этого программа не запустится, верните им прежние имена.</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>Позволить pip выбрать одну из версий</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>Если одному пакету больше не нужна точная версия, остальные часто подходят друг другу.</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>С версией, которую тогда выберет pip, проект не проверяли.</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>Найдите пакет, который назван в сообщении дважды, с разными версиями.</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>В requirements.txt или в своей команде уберите версию после имени этого пакета. Версию torch не трогайте.</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>Установить torch, torchvision и torchaudio вместе</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>Эти три пакета работают только комплектом: из одного выпуска и одного источника.</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>Если версия PyTorch изменится, другие скомпилированные пакеты придётся пересобрать.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>Выполните "pip list" и запишите свои версии torch, torchvision и torchaudio.</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>Откройте https://pytorch.org/get-started/previous-versions/ и найдите свои версии torch и CUDA.</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>Выполните указанную там команду с помощью Python этого окружения.</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation>Убрать из макроса строки, начинающиеся с #</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>Компилятор Microsoft не допускает таких строк внутри скобок макроса. Файл и строка указаны в ошибке.</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>Найдите строки, начинающиеся с #, до закрывающей скобки макроса. Удалите #pragma. От #if оставьте только код для карт NVIDIA и Windows.</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>Убрать другую копию в другое место</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>Этот файл не относится к данному пакету. Он может быть вашим или принадлежать другому пакету, поэтому Torchwright его не трогает.</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>Если файл лежит в site-packages, переместите его в другое место. Если он называется __init__.py, переместите всю его папку.</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>Если он лежит в вашей собственной папке, удалите строку с этой папкой из файлов .pth в site-packages.</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>Указать вашу версию Visual Studio</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>Старое название указано в вашей команде, в скрипте или в переменной.</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>Найдите старое название. Оно стоит после -G в команде cmake, в CMAKE_ARGS или в скрипте сборки либо задано в переменной CMAKE_GENERATOR.</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>Замените его названием своей версии: "Visual Studio 16 2019", "Visual Studio 17 2022" или "Visual Studio 18 2026". Для последней нужен CMake 4.2 или новее.</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>Если не знаете, какая у вас, уберите -G вместе с названием и переменную CMAKE_GENERATOR. Тогда CMake выберет сам.</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>Создать второе окружение</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>Создаёт новое окружение Python с подходящим torch рядом с текущим, которое не изменится.</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>Около 3 ГБ для скачивания</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>Туда же нужно будет установить остальные пакеты вашего приложения.</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>(подходящая сборка с CUDA)</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>Запустите свой Python с параметрами -m venv, указав после них новую папку.</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>Возьмите команду для torch {version} на https://pytorch.org/get-started/previous-versions/ и выполните её с помощью Python из новой папки.</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>Применить патч к заголовочному файлу аллокатора torch</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>Переименовывает параметр "small", как в новых версиях torch. Это поможет всем следующим сборкам.</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>При обновлении torch патч пропадёт.</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>Откройте torch\include\c10\cuda\CUDACachingAllocator.h.</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>Сохраните копию файла.</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>В StreamSegmentSize переименуйте small в small_ в обоих местах.</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>Применить патч к заголовочному файлу autograd в torch</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>Заголовочный файл будет всегда пропускать код, который nvcc не может скомпилировать в Windows. Это поможет всем следующим сборкам.</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>Откройте torch\include\torch\csrc\dynamo\compiled_autograd.h.</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>В packed_type() сократите строку #if до: #if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>Доверить torch выбор стандарта C++</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>Убирает из копии исходного кода старый стандарт C++, заданный проектом.</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>Автоматическая правка может пропустить нужное место или изменить лишнее.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>Уберите из setup.py флаги вроде -std=c++14 и /std:c++17.</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>Убрать флаги предупреждений GCC</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>Убирает из копии исходного кода флаги, которые не принимает MSVC.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>Уберите из setup.py флаги вроде -Wno-sign-compare и -Wextra.</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>Заменить long на int64_t</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>Делает целые числа в копии исходного кода 64-битными, как в Linux.</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>В файлах C++ и CUDA замените тип long на int64_t.</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>Передать флаги MSVC через nvcc</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>Помечает их с помощью -Xcompiler в копии исходного кода, чтобы nvcc не принимал их за файлы.</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>Во флагах nvcc в setup.py вместо каждого /flag напишите -Xcompiler=/flag.</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>Убрать параметр, который ломается из-за пробела</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>Убирает /pathmap из копии исходного кода. Без него пакет работает так же.</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>Уберите из setup.py все параметры, которые начинаются с /pathmap.</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>Заменить конструкции, допустимые только в Linux</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>Переписывает в копии исходного кода то, что принимает только GCC.</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>Замените uint на unsigned, __asm__ __volatile__ на asm volatile, а слова and, or, not — на &amp;&amp;, ||, !.</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>Использовать актуальные имена CUDA</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>Заменяет в копии исходного кода имена, удалённые из CUDA.</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>Замените cub::Max на cuda::maximum&lt;&gt;, cub::Min на cuda::minimum&lt;&gt;, а cub::Sum на cuda::std::plus&lt;&gt;.</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>Использовать актуальные имена torch</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>Заменяет в копии исходного кода имена, удалённые из torch.</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>Замените AT_CHECK на TORCH_CHECK, а внутри AT_DISPATCH — .type() на .scalar_type().</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>Сделать константы в switch статическими</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>Заменяет constexpr на static constexpr в макросах копии исходного кода.</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>В макросах switch (часто это static_switch.h) замените constexpr на static constexpr.</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>Собрать проект с помощью Ninja</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>Включает Ninja в копии исходного кода, чтобы файлы CUDA попали к компилятору NVIDIA.</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>Замените в setup.py use_ninja=False на use_ninja=True.</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>Установить сборку для старых процессоров</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>У многих проектов она есть или была в прежних версиях.</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>На странице выпусков проекта поищите файл с «basic» или «noavx» в имени или возьмите более старую версию.</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>Подставив полный путь к этому файлу вместо FILE, запустите свой Python с параметрами: -m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>Скачать wheel-файл для вашего Python</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>Помогает узнать, какой у вас Python, чтобы выбрать нужный файл.</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>Выполните: python --version (в портативной программе используйте python.exe из её папки)</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>Скачайте wheel-файл, в имени которого есть эта версия (например, cp312 для Python 3.12) и win_amd64 для Windows. Не переименовывайте его.</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>Установите его тем же Python: python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>Вернуться к более старой MKL</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>Для PyTorch из conda нужна функция, которую убрали из библиотеки Intel MKL в версии 2024.1.</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>Выполните: conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>Установить {package} {version}</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>Заменяет только этот пакет рабочей версией. Старая сохранится для отмены.</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>Установить {packages}</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>Эти версии работают только вместе, поэтому заменяются одним изменением. Прежние сохраняются для отката.</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>Читать исходные файлы как UTF-8</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>Добавляет для этой сборки параметр компилятора /utf-8.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>В командной строке, где вы собираете, введите: set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>Компилировать меньше файлов одновременно</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>Вдвое сокращает число одновременно работающих компиляторов, чтобы им требовалось меньше памяти.</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>Ещё одна сборка, более медленная</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>Выполните: set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>Выполните: set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>Полностью удалить пакет и установить заново</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>Обычная переустановка не убирает оставшиеся файлы, поэтому сначала нужно убрать их.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>Запустите свой Python с параметрами: -m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>Перенесите из site-packages то, что от него осталось: его папку, его папки .dist-info и папки, имена которых начинаются с ~.</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>Установить пакет заново</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>Заменяет пропавшие или перепутанные файлы. Ваш torch не изменится.</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>Повторите команду, которой вы его устанавливали, добавив: --force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>Установить torch заново, без остатков прежнего</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>Файлы прежнего torch могут остаться и мешать загрузке нынешнего.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>Выполните "pip list" и запишите свою версию torch.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>Запустите свой Python с параметрами: -m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>Если в site-packages осталась папка torch, удалите её.</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>Создать окружение программы заново</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>Окружение нельзя переносить, и ему нужен тот Python, из которого оно создано.</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>Установите с python.org версию Python, указанную в проекте, отметив «Add python.exe to PATH».</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>Переименуйте папку venv проекта и удалите переменную PYTHONHOME, если она задана.</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>Снова откройте установщик или файл запуска проекта.</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>Удалить неподходящий {name}</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>Освобождает имя для нужного вам проекта.</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>Установите нужный пакет по адресу или из wheel-файла, указанного в README вашей программы.</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>Исправить одну строку импорта</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>Эти функции по-прежнему есть, но под другим именем.</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>Откройте в текстовом редакторе последний файл, названный в ошибке.</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>Замените "torchvision.transforms.functional_tensor" на "torchvision.transforms.functional" и сохраните файл.</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>Создать новый lock-файл</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>Позволяет установщику проекта заново выбрать пакеты.</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>В папке проекта добавьте .old к имени файла uv.lock, poetry.lock или Pipfile.lock.</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>Для uv.lock выполните: uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>Для poetry.lock выполните: poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>Для Pipfile.lock выполните: pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>Начать с чистой командной строки</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>Устраняет обычные причины сбоя стартового скрипта Visual Studio.</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>Закройте командную строку и откройте новую «x64 Native Tools Command Prompt» из меню «Пуск». Не запускайте в ней vcvars ещё раз.</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>Если не помогло, найдите в меню «Пуск» пункт «Изменение переменных среды» и откройте Path. Удалите повторяющиеся и несуществующие пути, а также все кавычки.</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>Если не помогло, откройте Visual Studio Installer, выберите «Дополнительно», затем «Восстановить» и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>Переустановить пакеты, которые требует PyTorch</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip оставит PyTorch и вернёт его вспомогательные пакеты к подходящим версиям.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>Запустите свой Python с параметрами: -m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>Заменить torch</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>Устанавливает подходящую сборку torch с CUDA вместе с её torchvision и torchaudio. Старые сохранятся для отмены.</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>Все скомпилированные расширения в этом Python придётся пересобрать.</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>Запишите текущие версии из вывода: -m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>Возьмите команду для torch {version} на https://pytorch.org/get-started/previous-versions/ и выполните её с помощью своего Python.</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>Заставить компилятор сообщать настоящую версию C++</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>Добавляет для этой сборки параметр компилятора /Zc:__cplusplus.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>В командной строке, где вы собираете, введите: set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>Повторить сбойную команду отдельно</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>Выполняет только сбойную команду, чтобы получить её сообщение и код завершения.</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>Выполните команду компилятора, которая отмечена в журнале как сбойная.</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>Выполните: echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>Вставьте весь вывод в Torchwright.</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>Восстановить команду ninja в torch</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>Отменяет правку в torch, из-за которой ninja ничего не компилирует.</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>Откройте torch\utils\cpp_extension.py.</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>Замените command = ['ninja', '--version'] обратно на command = ['ninja', '-v'].</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>Вернуться к прежнему torch</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>Возвращает torch, для которого собраны ваши расширения.</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>Пакеты, которым нужен более новый torch, перестанут работать.</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>(прежняя версия)</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>Запустить установщик Microsoft для Build Tools</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>Загружает официальный установщик, проверяет подпись Microsoft и запрашивает у него компилятор C++ и Windows SDK.</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>Собрать для нужной архитектуры GPU</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>Собирает только для того, что поддерживают и ваш GPU, и torch, и CUDA Toolkit.</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>(compute capability вашего GPU, например 8.6)</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>Выполните: set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>(compute capability вашего GPU без точки, например 86)</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>Добавьте это в команду cmake, а при работе с pip — в переменную CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>Собрать в папке с коротким путём</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>Собирает в папке с коротким путём без пробелов и нелатинских букв.</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>Скопируйте исходный код в папку с коротким путём, например C:\b.</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>Создайте C:\t и выполните: set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>Пропустить пакет, который есть только для Linux</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>Многие проекты указывают такой пакет, но работают и без него.</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>Откройте requirements.txt проекта в текстовом редакторе.</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>Поставьте # в начале строки с этим пакетом и сохраните файл.</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>Повторите установку. Если программа потом запросит этот пакет, ей нужен Linux или WSL.</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>Запустить из папки проекта</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>Относительный путь, например main.py, ищется в той папке, где выполняется команда.</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>Перейдите командой cd в папку, указанную в README, и проверьте, что файл там есть.</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>Если вы задали путь в файле запуска, исправьте или уберите его. Затем выполните команду снова.</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>Запустить программу через её собственный Python</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>Возможно, её пакеты уже установлены в том Python, который шёл вместе с ней.</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>Если у программы есть файл запуска, например run.bat, используйте его.</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>Иначе, если у программы есть папка venv, сначала выполните в папке программы: venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>Если она использует conda, сначала выполните, подставив имя её окружения вместо NAME: conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>Использовать другой CUDA Toolkit</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>Собирает с другим установленным CUDA Toolkit, который подходит к вашим torch и компилятору.</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>Использовать другой набор инструментов MSVC</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>Собирает с другим установленным набором инструментов, который принимает ваш CUDA Toolkit.</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>В новой командной строке выполните vcvarsall.bat x64 -vcvars_ver= с версией набора инструментов после знака равенства.</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>Собрать другую версию пакета</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>Собирает версию исходного кода, подходящую к вашему torch.</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>(тег, подходящий к вашему torch)</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>В папке исходного кода выполните: git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>Обновить ComfyUI и набор нод</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>Их последние версии обычно подходят друг другу.</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>Обновите ComfyUI. В портативной версии откройте папку update и дважды щёлкните файл: update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>Обновите набор нод в Manager и перезапустите ComfyUI.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>Обновить драйвер NVIDIA</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>С новым драйвером работают и программы, собранные для старых версий CUDA.</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>Скачайте драйвер для своего GPU с https://www.nvidia.com/drivers и установите его.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>Обновить {name}</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>В более новой версии это обычно уже исправлено.</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>Сначала попробуйте следующую команду, добавив --dry-run, и не продолжайте, если она собирается заменить torch.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>Запустите свой Python с параметрами: -m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>Использовать более новую системную библиотеку</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>Пакет собран в более новой версии Linux, чем та, где он запускается.</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>Если имя начинается с GLIBC_, установите более старую версию пакета или соберите его на этом компьютере.</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>Иначе в окружении conda выполните: conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>Собрать с CUDA 12</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>В CUDA 12 эти имена ещё есть. Понадобится torch, собранный для CUDA 12.</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>В разделе «Собрать пакет» откройте «Использовать другой torch» и настройте тот, чьё имя оканчивается на cu126, cu128 или cu129.</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>Переключить компилятор на английский</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>Запрашивает сообщения компилятора на английском и пропускает проверку PyTorch, которая даёт сбой на переведённых.</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>В командной строке выполните: set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>Выполните: set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>Переименовать функции округления в исходном коде</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>Замените floor на floorf, ceil на ceilf, а round на roundf.</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>Использовать полный Python</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>Этот модуль — часть самого Python, но в портативных и урезанных версиях его нет. pip не может его добавить.</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>В Windows используйте Python с python.org, отметив при установке все компоненты.</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>В Linux добавьте его через менеджер пакетов системы, например пакет python3-tk или python3-venv.</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>Использовать более новый компилятор C++</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>Устанавливает более новый gcc рядом с текущим.</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>Установите версию, которую принимает ваш CUDA Toolkit. Для версии 11 в Ubuntu или Debian выполните: sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>В том же терминале выполните: export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>Запустите сборку из этого терминала.</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>Собрать через Ninja вместо Visual Studio</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>Переключает CMake на Ninja, которому не нужны файлы CUDA в Visual Studio.</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>Выполните: set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>Использовать более старый компилятор C++</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>Устанавливает более старый gcc рядом с текущим. Самая новая из подходящих версий названа в сообщении об ошибке.</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>Установите эту версию. Для версии 12 в Ubuntu или Debian выполните: sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>В том же терминале выполните: export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>Перенести в папку с простым именем</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>Подходит, если пробел или специальный символ есть в пути к самому Python.</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>Создайте папку вроде C:\AI: только латинские буквы A–Z, без пробелов.</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>Перенесите туда портативный Python или создайте там новое окружение.</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>Повторите сборку с этим Python.</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>Использовать версии, указанные в проекте</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>Старые проекты часто работают только с Python своего времени.</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>Найдите в README проекта версию Python и команду для установки PyTorch.</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>Указать pip сайт загрузок PyTorch</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>Сам pip там не ищет.</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>Выполните свою команду pip ещё раз, добавив: --extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>Использовать CUB из самого CUDA Toolkit</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>В CUDA 11 и новее уже есть подходящая версия.</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>Удалите переменную CUB_HOME, если она задана.</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>Если вы копировали в CUDA Toolkit другую папку cub, верните исходную или переустановите CUDA Toolkit.</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>Включить в Python чтение файлов как UTF-8</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>Включает для этой сборки режим UTF-8 в Python.</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>В командной строке выполните: set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>Компьютер зависает при сборке</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>Всё тормозит, или кажется, что сборка стоит на месте.</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>На диске есть место.</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>Память этого компьютера — {memory} ГБ, число ядер — {cores}. Без ограничений сборка запускает компилятор на каждом ядре, и каждый может занять 4 ГБ и больше.</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>Что вы видите?</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>Весь компьютер тормозит или не отвечает</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>Компьютер работает, но сборка долго ничего не выводит</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>Вероятно, одновременно запущено слишком много компиляторов, и они занимают всю память.</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>Скорее всего, сборка ещё идёт: pip скрывает её вывод, а большой пакет собирается часами. При сборке в Torchwright видно, сколько файлов готово и сколько осталось времени.</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>Ошибка «DLL load failed»</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>Пакет установлен, но не импортируется.</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>Ни один пакет, собранный в Torchwright, не сломался из-за смены PyTorch.</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python, PyTorch и видеодрайвер совместимы.</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>Скомпилированные расширения в этом Python импортируются.</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>Что написано после «DLL load failed»?</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>Не найдена указанная процедура (The specified procedure could not be found)</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>Не найден указанный модуль (The specified module could not be found)</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>Произошёл сбой в программе инициализации библиотеки DLL (A DLL initialization routine failed)</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>Что-то другое, или я не знаю</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>Вероятно, пакет собран для другой версии PyTorch.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>Не хватает библиотеки, нужной пакету.</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>Библиотека найдена, но не запустилась.</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>У вас сохранился текст ошибки?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Paste everything that the console printed, from your command to the end. Torchwright finds the cause in it.</source>
        <translation>Вставьте всё, что вывела консоль, от вашей команды до конца. Torchwright найдёт там причину.</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright не нашёл причину. Сохраните отчёт и передайте его разработчикам пакета: в нём есть всё, о чём они спросят.</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>Ошибка «No kernel image is available»</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>Пакет импортируется, но даёт сбой, как только обращается к видеокарте.</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>Это происходит только с одним пакетом или нодой?</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>Нет, со всем, что использует видеокарту</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>В скомпилированных пакетах есть код только для тех карт, для которых они собраны.</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>Не устанавливается</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip останавливается с ошибкой, или после установки пакета нет.</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>Компилятор, CUDA Toolkit и средства сборки подходят к этому PyTorch.</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>Чем заканчивается установка?</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>Длинным сообщением об ошибке</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>Пишет, что всё получилось, но приложение не находит пакет</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>Пишет «is not a supported wheel on this platform»</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>Пишет «Отказано в доступе» («Access is denied»)</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>Как-то иначе</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>Вероятно, pip установил его не в тот Python, который использует приложение. Соберите пакет в Torchwright и выберите Python самого приложения.</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>Этот wheel-файл сделан для другого Python или другой системы.</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>Вероятно, один из файлов пакета занят работающей программой.</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>Вчера всё работало</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>Что-то перестало работать после обновления.</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>Что изменилось прямо перед поломкой?</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>Обновилось приложение, добавилась нода или пакет</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>У меня другая видеокарта</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>В ошибке упоминается NumPy?</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>Вероятно, с обновлением пришёл NumPy, на который не рассчитан один из старых пакетов.</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>Этот модуль — часть ComfyUI. Запускайте код из ComfyUI.</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>Подставляет архитектуры GPU этой сборки вместо списка проекта: в нём есть такие, которые CUDA больше не поддерживает.</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>Переименовывает CHECK_EQ и подобные макросы: в PyTorch он теперь называется TORCH_CHECK_EQ.</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>Позволяет setup.py собирать для выбранных архитектур GPU, хотя такого GPU на этом компьютере нет.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>Повышает заданный в проекте стандарт C++ до C++17, который нужен этому torch.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>Повышает заданный в проекте стандарт C++ до C++20, который нужен этому torch.</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>Убирает из setup.py параметры, которые знает только GCC.</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>Заменяет в setup.py модуль imp, удалённый в Python 3.12.</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>Делает относительные пути к папкам include проекта абсолютными, потому что компилятор запускается в другой папке.</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>Компилирует для той же библиотеки C++, что и у этого torch, если проект запрашивает старую.</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>Заменяет long на int64_t: проект читает через него 64-битные тензоры, а в Windows long занимает 32 бита.</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>Заменяет матричные произведения из TH и THC современными.</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>Учитывает, что PyTorch перенёс часть заголовочных файлов, а часть имён оставил стандартной библиотеке.</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>Переписывает то, что MSVC не может скомпилировать в лямбдах внутри макросов switch.</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>Переписывает числа, которые GCC преобразует сам, а MSVC не принимает.</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>Исправляет написания, которые GCC принимает, а MSVC — нет.</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>Переписывает код ядер, который компилируется только для GPU, выпущенных до 2017 года.</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>Обновляет обращения к torch в setup.py.</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>Заменяет в setup.py модуль pkg_resources, от которого отказался setuptools.</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>Заменяет имена, удалённые из CUB и Thrust в CUDA 13.</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>Заменяет функции и поля, удалённые из CUDA.</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>Заменяет то, что в PyTorch удалено или объявлено устаревшим, например THC, AT_CHECK и .type().</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>Указывает и вход, и выход в операциях scan из CUB, выполняемых на месте, как требует CUDA 13.2.</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>Подключает стандартные заголовочные файлы, которые новые компиляторы больше не подключают сами.</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>Подключает заголовочные файлы Thrust, которые больше не подключаются через другие его файлы.</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>Включает Ninja, который компилирует несколько файлов одновременно.</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>Загружает и обучает модели в четырёх- или восьмибитном формате. Ничего не собирается.</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>Быстрая свёртка для Mamba и похожих языковых моделей.</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>Очищает, упрощает и разворачивает полигональные сетки на GPU. Нужен для TRELLIS.2.</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>NumPy на GPU: для интерполяции кадров и не только. Берётся wheel-файл для CUDA вашего torch; ничего не собирается.</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>Растеризатор, который нужен Hunyuan3D для текстур.</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>Обучает большие модели с меньшим расходом памяти и ускоряет голосовые программы вроде XTTS.</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>Компилирует два оптимизатора Adam и инференс трансформеров. Остальные части DeepSpeed компилирует, когда программа впервые к ним обращается.</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>В Windows для установки DeepSpeed должен быть установлен Git.</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>Растеризатор из оригинального кода Gaussian splatting.</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>Эту версию использует gaussian-splatting. Для другого проекта собирайте папку, которая идёт вместе с ним.</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>Отрисовывает поля излучения в 3D-генераторе TRELLIS.</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>Превращает трёхмерное поле расстояний в полигональную сетку для генераторов вроде TripoSG.</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>Быстрый механизм внимания, созданный для карт H100. Работает и на RTX 30 и 40. Очень долгая сборка.</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3 даёт ускорение на картах H100. Для этого GPU берите flash-attn, если только ваша программа не требует версию 3.</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>С этой CUDA проект скачивает у NVIDIA ещё один компилятор в .flashattn в вашей домашней папке. С CUDA 12.8 или 13 он этого не делает.</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>Быстрый и точный механизм внимания для языковых моделей. Очень долгая сборка.</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>Убирает жёстко заданный в проекте C++17, потому что этому torch нужен C++20.</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>Разреженные свёртки, написанные на Triton. Нужны для TRELLIS.2.</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>Его сборка сохраняет результаты настройки в .flex_gemm в вашей домашней папке. При откате они остаются там.</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>Для работы Triton нужны папки include и libs из Python, даже с готовым wheel-файлом.</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>Быстрая оценка сходства изображений для Gaussian splatting.</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>Ядра Gaussian splatting от проекта Nerfstudio.</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>Фреймворк глубокого обучения, который компилирует себя при первом запуске.</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Для Jittor нужен numpy 1, поэтому выделите ему отдельное окружение.</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>При первом импорте, в том числе в тесте после установки, Jittor скачивает собственный компилятор и CUDA без проверки сертификатов.</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>При первом импорте Jittor скачивает собственные библиотеки и компилирует себя. С CUDA 13 это не удаётся.</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>Берёт Jittor 1.3.8.5, потому что более поздние версии MSVC скомпилировать не может.</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>Библиотека NVIDIA для глубокого обучения в 3D.</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>Запускает языковые модели GGUF из Python на GPU.</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>Для работы нужны библиотеки CUDA. Пакет находит их в установленном CUDA Toolkit или в torch с той же основной версией CUDA, если ваша программа сначала импортировала этот torch.</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>Слои пространства состояний, которые в некоторых языковых и аудиомоделях заменяют механизм внимания.</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>В этой версии есть Mamba и Mamba-2. Обе работают быстрее, если установлен causal-conv1d.</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>Включает математические константы, которые использует этот проект.</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>Быстрее заполняет пропуски в текстурах Hunyuan3D. CUDA не нужна.</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D ищет этот модуль только в своей папке differentiable_renderer. Выберите эту папку и соберите её на месте.</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>Механизм внимания по соседям каждого пикселя для моделей изображений и видео. Ничего не собирается.</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>Если ни один wheel-файл не подходит, укажите в Torchwright URL репозитория, чтобы попробовать скомпилировать пакет.</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>Запускает FLUX, Qwen-Image и другие модели изображений в четырёхбитном формате, расходуя намного меньше памяти GPU.</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>На этом GPU используйте модели Nunchaku в формате FP4. Модели INT4 — для более старых карт.</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>Дифференцируемый рендерер NVIDIA, который используют многие 3D-генераторы.</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>Рассчитывает освещение и затенение для предпросмотра в TRELLIS.2.</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>Для освещения нужен nvdiffrast. Установите его тоже через Torchwright.</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>Преобразует полигональные сетки в воксели TRELLIS.2 и обратно.</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>O-Voxel не загружается без OpenCV, cumesh, flex-gemm и nvdiffrast. Сначала установите последние три через Torchwright: cumesh из pip — это другой проект.</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>Запускает модели для лиц, поз и фона. Берётся выпуск для CUDA вашего torch; ничего не собирается.</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>Выборка и группировка в облаках точек. Используется во многих 3D-нейросетях.</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>Сам PyTorch — для GPU или версии CUDA, под которые нет готовой сборки. Собирается часами.</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>Соберите его в новом окружении, а затем пересоберите все расширения. Сначала установите cuDNN и MKL, иначе он будет работать медленно.</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9 даёт сбой на одном из файлов PyTorch, поэтому segment_reduce исключается.</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>Библиотека Meta для глубокого обучения в 3D.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>Не даёт макросу Windows "small" сломать один из заголовочных файлов CUDA.</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>Ускоренный механизм внимания для моделей изображений и видео, например в ComfyUI.</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>На этом GPU SageAttention работает только через Triton и требует triton-windows 3.2.</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>Убирает параметр компилятора в проекте, который ломается из-за пробела в папке вашего Python.</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>Запускайте ComfyUI с --use-sage-attention. Если Wan или Qwen-Image выдают чёрную картинку, выберите sageattn_qk_int8_pv_fp16_cuda в KJNodes.</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>Четырёхбитный механизм внимания для карт RTX 50. Экспериментальный.</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>В Windows он может собраться, а затем выдать ошибку "misaligned address". Тест на GPU покажет, так ли это у вас.</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>Находит ближайших соседей каждой точки при запуске Gaussian splatting.</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>Подключает float.h, забытый в старых копиях этого проекта.</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>Разреженный механизм внимания, ускоряющий видеомодели. Нужен для RadialAttention.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>Разреженные свёртки для облаков точек и 3D-генераторов вроде TRELLIS. Ничего не собирается.</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>Небольшие быстрые нейросети и хеш-сетки для инструментов NeRF.</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>Поиск соседей и выборка для графов и облаков точек (PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>Ускоренные линейные слои половинной точности (cublas_ops).</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>Суммы и максимумы по группам значений для графовых сетей (PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>Сжимает модели до восьми или четырёх бит прямо в PyTorch. Ничего не собирается.</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>В Windows у torchao нет своих ядер, и он использует ядра torch и Triton.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>Разреженные свёртки для облаков точек от MIT. Ничего не собирается.</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>Операции с изображениями и модели для PyTorch.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>Собранный на этом ПК torchvision не сможет декодировать JPEG на GPU: Windows не нашла бы нужную библиотеку, и перестали бы работать все функции для изображений.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>При компиляции на этом компьютере в torchvision.io не будет этих декодеров изображений, так как их библиотеки не установлены: {missingFeatures}. Большинство программ читает изображения через Pillow, и эти декодеры им не нужны.</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>Компилятор для GPU, который нужен SageAttention и torch.compile. Ничего не собирается.</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>В Linux Triton поставляется вместе с torch.</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>Упорядочивает воксели для 3D-генератора TRELLIS.</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>Экономящий память механизм внимания и другие блоки для трансформеров.</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Пакеты Python. Если поле пустое, действует настройка самого pip.</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch и сопутствующие пакеты.</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>Готовые wheel-файлы и архивы исходного кода. Адрес зеркала ставится перед адресом GitHub.</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>Некоторые готовые wheel-файлы.</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>Задаёт {cudaSwitch}, чтобы проект не пропускал свой код для видеокарты.</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>Задаёт {cudaOption}, чтобы проект не пропускал свой код для видеокарты.</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>Задаёт {errorSwitch}, чтобы проект не скрывал сбой компиляции.</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>Задаёт {buildSwitch}, чтобы проект компилировал свой код, а не скачивал wheel-файл сам.</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>setup.py этого проекта может сам скачать wheel-файл. Torchwright протестирует результат так же, как любой другой.</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>Пропускает часть заголовочных файлов torch, которую nvcc не может скомпилировать в Windows.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>Не даёт макросу Windows "small" сломать один из заголовочных файлов torch.</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>Включает новый препроцессор MSVC, который нужен этой версии CUDA.</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>Исправьте файл или выберите другой.</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>В %1 слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>В %1 некорректный JSON: %2.</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>В %1 должен быть объект JSON.</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>должно быть текстом в кавычках</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>должно быть true или false</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>должно быть целым числом</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>должно быть числом</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>должно быть списком строк</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>должно быть объектом</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>должно быть списком объектов</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>В %1 поле "%2" %3.</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>не распознано</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>Этот пакет выпускается только в виде готового wheel-файла, а получить его не удалось.</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>Использован wheel-файл вашей прошлой сборки %1.</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>В %1 нечего собирать: там нет ни setup.py, ни pyproject.toml.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>Выберите папку, где есть один из этих файлов.</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>Новый пакет не прошёл тест, но остался установленным.</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>Отдельный запуск сбойной команды</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>Wheel-файл собран, но в нём нет ядер CUDA.</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>Установить %1 %2</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>Пакет требует %1. Он собран для вашего нынешнего torch, который останется на месте.</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>Wheel-файлу из последней попытки не хватало только других пакетов, поэтому заново он не компилируется.</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>Сборка никогда не заменяет ваш torch. Установите этот wheel-файл в новое окружение.</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>Готовый wheel-файл не прошёл тест, поэтому пакет собирается из исходного кода.</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>Выберите другую версию или укажите git-адрес проекта.</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>В индексе нет ни исходного кода этой версии для компиляции, ни пригодного wheel-файла.</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>Проверьте адрес или скачайте wheel-файл и выберите его.</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>Использован %1, издатель — %2.</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>Python не выбран.</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>Выберите python.exe, на котором работает ваше приложение.</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>Эта сборка ещё идёт.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>Дождитесь её окончания или отмените её.</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>Не удалось продолжить сборку с исправлением %1: %2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>Там, где проект запрашивает у nvcc %1, передано %2.</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>Лимит запросов пока исчерпан.</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>Повторите через час.</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>Не удаётся прочитать ответ от %1.</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>Проверьте адрес, подключение и прокси и повторите попытку.</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>В %1 нет ветки, тега или коммита %2.</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>Выберите другую версию.</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1 находится вне папки исходного кода.</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>Вместо этого соберите и установите пакет.</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>Сборка не создала скомпилированных файлов, поэтому размещать нечего.</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>Распаковка пакетов</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>Поместить скомпилированные файлы %1 в %2</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>В пакете нет кода для GPU архитектуры %1, есть только для %2.</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>В этих файлах пакета есть код только для других GPU: %1.</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>Во временной папке нет места, чтобы распаковать %1.</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>Освободите место на диске и попробуйте снова.</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 — не wheel-файл, или он повреждён.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Скачайте его заново.</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>«%1» — не файл, а также не модуль и не пакет этого Python.</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>Укажите файл .whl, .pyd, .dll или .so либо имя, которое импортирует программа.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>Файлу %1 нужен символ %2, которого нет ни в одной из его библиотек.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>Файлу %1 нужен файл %2, которого нет ни в одной из папок поиска.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>Файлу %1 нужен файл %2, который повреждён, заблокирован или предназначен для другого процессора.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>Файлу %1 нужен символ %2, которого нет в %3.</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>Эта копия загружается, потому что её папка указана в %1.</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>Файл %1 подошёл бы, но поиск до него не доходит.</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>Файл %1 сделан для другого Python или другой системы (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>Файл %1 повреждён или предназначен для другой системы либо процессора.</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>Эти файлы не загрузятся, но пакет, вероятно, обойдётся без них: %1.</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>Пакет импортируется, но его файл %1 здесь не загружается: %2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>Кроме пакета, в wheel-файле есть %1. Не всё из этого импортируется само по себе: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>Скомпилированный код загружается. Python-код пакета использует имя, которого нет в вашем torch, в %1: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>Скомпилированный код загружается. Сбой даёт Python-код, в %1: %2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Импорт %1</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>Тест на GPU</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>Эти инструменты уже прошли пробную компиляцию.</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>Скомпилированные файлы находятся в %1. Ничего не установлено.</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>Они загружаются, но связанный с ними Python-код даёт сбой: %1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>Оттуда они загружаются; на GPU не тестировались.</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>Wheel-файл готов. Он не устанавливался и не тестировался.</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>Wheel-файл создан. Он не устанавливался и не тестировался.</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>Пакет установлен и прошёл тест на GPU.</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>Пакет установлен и импортируется; на GPU не тестировался.</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>Ещё требуется: %1.</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>Torchwright был закрыт до окончания сборки.</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>Новый пакет всё ещё установлен и, возможно, не проверен. Чтобы отменить установку, откатите изменение %1.</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>Новый пакет ещё не прошёл проверку, поэтому его установка отменена.</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>Осмотр компьютера</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>Применение исправления</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Планирование</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>Поиск готового wheel-файла</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>Получение исходного кода</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>Пробная компиляция</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Компиляция</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Установка</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Тестирование</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Заблокирована</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменена</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Прервана</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>Идёт сборка.</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>На этом компьютере сборка пока невозможна. Ничего не компилировалось.</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>Сборка отменена. Установленные пакеты не изменились.</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>Сборка не удалась. Установленные пакеты не изменились.</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>Сборок пока нет.</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>Сначала соберите пакет или выберите журнал.</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>Сборки %1 нет.</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>Список сборок есть в истории.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 больше не существует.</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>Верните этот объект на место или выберите пакет заново.</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>Рецепт %1 отсутствует или повреждён.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Компилятор</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA Toolkit</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>Архитектуры GPU</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>Точные команды</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>Что нужно исправить</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>Издатели</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>План уже не тот, который вы просмотрели. Отличаются эти части: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>Ничего не изменено. Вернитесь назад и просмотрите новый план.</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>Пакет импортирует %1, но не указывает его в своих требованиях.</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>Получить подмодуль %1 с %2 может только git.</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>Установите его с https://git-scm.com или скачайте исходный код и выберите его папку.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Скачивание %1</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>Сборка %1 ничего не изменила в исходном коде, поэтому патча у неё нет.</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>Если она использовала готовый wheel-файл, повторите сборку из исходного кода.</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>К рабочей копии исходного кода применён патч: %1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>Патч «%1» ничего не изменил в этом исходном коде.</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>В wheel-файле нет исходного кода для сборки.</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>Сбой git</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>Адрес %1 недоступен или не является репозиторием git.</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>Проверьте адрес и подключение к интернету.</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>Не удаётся получить подмодули пакета.</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>Проверьте подключение к интернету и повторите попытку.</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>Для этого источника нужен git, а он не установлен.</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>Пробуем загрузить без git.</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>Соберите пакет по его git-адресу.</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>Этот исходный код — не клон git, поэтому его подмодули получить нельзя.</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>не удаётся создать папку</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>Размер %1 больше 2 ГБ.</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>Скопируйте фрагмент вокруг первой ошибки в новый файл и откройте его.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>Не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>Выберите файл журнала сборки.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 — не текстовый файл.</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>Распакуйте его, если это архив, или скопируйте вывод сборки как текст.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1: здесь пусто.</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>Скопируйте всё, что вывела сборка, и повторите попытку.</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>Формат %1 — %2, а не обычный текст.</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>Откройте файл, выделите и скопируйте текст журнала и вставьте его.</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>Чтение журнала</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 — это папка.</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>Не весь этот журнал записан в UTF-8, поэтому часть букв могла потеряться.</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>Не весь этот журнал записан в %1, поэтому часть букв могла потеряться.</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>Начиная со строки %1, слишком много строк похожи на известные ошибки, чтобы полностью проверить каждую, поэтому причина могла быть пропущена. Если ответ не подходит, скопируйте фрагмент вокруг первой ошибки в новый файл.</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>Это ничего не изменит в сборке.</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>Попробуйте другое исправление.</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>Патч «%1» для копии исходного кода</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>В следующей сборке используется %1.</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>Изменится только следующая сборка; ваши файлы останутся как есть.</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>Другого подходящего CUDA Toolkit не установлено.</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>Другого подходящего набора инструментов MSVC не установлено.</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>Сборка и так компилирует по одному файлу.</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>Одновременно компилируется файлов: %1.</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>Нет архитектуры, которая подходила бы сразу для GPU, torch и CUDA.</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>Следующая сборка пройдёт в папке с коротким и простым именем.</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>Следующая сборка ничего не возьмёт из прошлых.</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>Этот источник — не репозиторий git с подмодулями.</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>Соберите проект по его git-адресу.</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>Следующая сборка получит все подмодули git.</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>У этого источника нет других версий.</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>«%1» — не номер версии.</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright никогда не выполняет команды из вставленного журнала.</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>Соберите пакет в Torchwright.</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>Сбойная команда будет выполнена ещё раз, отдельно.</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>У установщика с %1 нет действительной подписи Microsoft, поэтому он не был запущен.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>Повторите попытку. Если ошибка повторится, возможно, загрузки изменяет прокси или антивирус.</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1 уже установлен.</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>Запускает установщик Microsoft для %1. Windows запросит права администратора.</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>Эти кеши пусты.</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>Файлы будут убраны из этих папок и сохранятся для отмены.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>В %1 нет %2.</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>Выполните его шаги вручную.</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>повреждено</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>Torchwright не может выполнить «%1» за вас.</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>Для исправления «%1» нужна более новая версия Torchwright.</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>Исправление «%1» теперь сделало бы не то, что было показано в предпросмотре, поэтому оно не применено.</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>Откройте предпросмотр заново и подтвердите ещё раз.</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1, с %2 (%3), в %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>Потом это можно отменить в разделе «Изменения».</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>Все инструменты, которые может загрузить Torchwright, у этой сборки уже есть.</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>Пакет %1 %2 установлен в %3. Программа видит только пакеты своего Python.</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>Этот журнал получен в %1, а на этом ПК работает %2. Исправление здесь ничего не изменит там.</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>Этот журнал получен от Python в %1, а исправления изменили бы тот, что в %2.</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>Этот журнал получен от Python %1, а исправления изменили бы Python %2 в %3.</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>Исправления %1 нет.</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>Есть исправления: %1.</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>Неизвестно, какой пакет нужен.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>«%1» — не имя пакета.</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>Это заменило бы torch, поэтому ничего не изменено.</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>Для замены torch есть отдельное исправление.</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>Вашему torch нужен %1, поэтому эта версия с ним работать не будет.</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>В этом Python нет torch.</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>Ни одна известная версия triton-windows не подходит для этой системы и torch.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>У этих пакетов нет wheel-файла для этого Python, и их нужно собрать отдельно: %1.</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>Установлено: %1.</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>Пакет также требует %1 — здесь всё оставлено как было.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>Скачивает перечисленное и устанавливает в %1.</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1 вместо версии %2</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>Нужные им пакеты, если их нет или они не подходят</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>Нужные им пакеты, если их нет</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>Ничего не компилируется: пакет, которому это нужно, будет пропущен и назван в конце</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>«%1» — не требование.</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>Укажите по одному в строке, например: numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>Проект берёт его по отдельному адресу. Соберите его оттуда.</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>На PyPI это имя принадлежит другому проекту. Источник пакета ищите в README.</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>Пакет %1 пропущен. %2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>Его версия должна подходить к вашему torch.</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>Число требований превышает %1.</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>Все эти пакеты уже установлены.</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>В %1 нет текста, исправляемого этим патчем.</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>Для %1 патч не нужен.</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>Патч изменит один файл torch; старый сохранится для отмены.</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>К %1 применён патч.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 не существует.</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>Теперь запускайте приложение через %1.</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>Будет создан один новый файл — копия %1.</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>В этом Python нет torch с CUDA.</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA предлагает CUDA %1 только в виде установщика.</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Возможно, Microsoft изменила свои загрузки. Воспользуйтесь исправлением, которое запускает установщик Microsoft для Build Tools.</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>Диск заполнен: инструментам нужно около %1 в %2, а свободно %3.</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>Освободите место или выберите в настройках папку данных на другом диске.</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>Выберите в настройках другой индекс пакетов или повторите попытку позже.</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1 не сообщает хеш для %2.</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>Около %1 загрузки и %2 на диске. При обычном соединении это займёт около %3 мин.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Поиск: %1</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>Загружает %1 с %2.</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>Это исправление только для Windows.</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>Установите %1 через менеджер пакетов вашей системы.</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>У этого Python есть заголовочные файлы и библиотека импорта.</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>Скачивает Python %1 из NuGet и добавляет только эти папки.</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>Microsoft не предлагает компилятора, подходящего для этой сборки.</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>Ни одна известная версия torch не подходит сразу для этих GPU, драйвера и Python.</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>Устанавливает в %1 сохранённую вами копию.</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>Неизвестно, какой torch был у вас раньше.</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>Отменяет «%1». Если с тех пор файлы изменились, вместо этого скачивается torch %2.</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1 не может создавать окружения.</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>В новом окружении был бы Python %1, а он тоже слишком старый.</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>Сначала выберите более новый Python.</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>Теперь используйте %1.</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>В этом Python нет %1.</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>Копия torch %1 находится в %2.</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>Упаковывает %1 в новую папку. Ничего не скачивается, и ваш Python не изменится.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>Установщик Microsoft завершил работу, но набора инструментов всё ещё нет.</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>Ни в одной установленной Visual Studio нет нужного компонента.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>Установите Microsoft Build Tools для C++.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>Установщик Microsoft завершил работу.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>Установщик Microsoft завершил работу. Перед сборкой перезагрузите Windows.</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>Установщику Microsoft нужны права администратора.</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>Обратитесь к администратору этого компьютера.</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>Идёт другая установка.</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>Дождитесь её окончания, закройте её и повторите попытку.</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio сейчас используется.</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>Закройте её, завершите все сборки и повторите попытку.</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>Этот компьютер не отвечает требованиям Visual Studio.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>Чтобы узнать причину, запустите «Visual Studio Installer».</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>Сбой %1, код завершения %2.</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>Ожидание установщика Microsoft</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>Некоторые пути к файлам в %1 были бы слишком длинными для Windows, поэтому ничего не изменено.</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>Используйте Python с более коротким путём к папке или включите параметр Windows LongPathsEnabled.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>Мешает %1.</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>Переместите этот объект в другое место и повторите попытку.</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Проверка файлов</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>Всё оставлено как есть. Сначала отмените более поздние изменения или переустановите пакет.</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>Файл %1 с тех пор изменился, возможно, при обновлении.</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>Резервная копия %1 отсутствует или повреждена.</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>Запущенная программа использует %1, поэтому ничего не изменено.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>Закройте ComfyUI и все другие программы, работающие на этом Python, и повторите попытку.</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>Размещение файлов</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>Изменения «%1» нет.</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>Все изменения перечислены в истории.</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>Изменение «%1» уже отменено.</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>Другой экземпляр Torchwright ещё проверяет изменение «%1».</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>Дождитесь завершения или отмените проверку в том экземпляре.</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>не удаётся создать файл</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>Ожидание завершения другого изменения</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>Изменение «%1» отменить нельзя: у Torchwright нет резервной копии.</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>Другие изменения можно откатить по одному. Они перечислены в истории.</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>Изменение «%1» было прервано до проверки, и отменить его не удаётся: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>Изменение «%1» было прервано, и отменить его не удаётся: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>Изменение «%1» было прервано до проверки, поэтому оно отменено.</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>Отмена изменения «%1» была прервана, а теперь завершена.</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>Изменение «%1» было прервано. Всё осталось как прежде.</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>Закройте другие программы и перезапустите Torchwright — тогда он отменит изменение.</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>должно содержать только имена переменных</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>должно содержать обычное слово в каждом варианте %1</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>должно быть в пределах от 0 до %1</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>должно содержать список идентификаторов или объектов с "id", "values" и "when"</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>должно иметь одно из значений: %1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>требует более новой версии Torchwright</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>должно быть %1</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>может содержать только буквы, цифры и дефисы</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>не должно вести за пределы своей папки</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>не является допустимым шаблоном (%1)</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>вероятно</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>возможно</translation>
    </message>
    <message>
        <source>leads in a circle or to a missing step, from %1</source>
        <translation>ведёт по кругу или к отсутствующему шагу, начиная с %1</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>Патча «%1» нет.</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>содержит строку, которая не соответствует шаблону</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>содержит строку, которая соответствует шаблону</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>должно иметь тот же вид, что и во встроенном файле</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>должно быть URL-адресом</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>должно быть версией</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>должно быть тегом, веткой или коммитом</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>должно быть простым именем</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>должно быть больше нуля</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>Расширение CUDA</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1 ссылается на несуществующий факт: %2.</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1 ссылается на несуществующую причину: %2.</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1 ссылается на несуществующее исправление: %2.</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1 ссылается на несуществующий патч: %2.</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1 использует идентификатор уже существующего факта.</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>должно содержать список версий, начиная с самой старой</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>Кодировка «%1» неизвестна.</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>Укажите номер кодовой страницы Windows или выберите из списка: %1.</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>должно быть версией, например "12.0"</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>должно быть "windows" или "linux"</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>должно быть числом от 0 до %1</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>В %1 поле "schema" относится к более новой версии Torchwright.</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>Чтобы открыть файл, обновите Torchwright.</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>Не удаётся подготовить MSVC %1: %2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>Восстановите его в Visual Studio Installer или выберите другой.</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1 не выбрал его.</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>Windows SDK не установлен.</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>Подготовка Visual Studio</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>Установка не завершена. Перезагрузите Windows.</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>Установка не завершена. Возобновите её в Visual Studio Installer.</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>В %1 нет компилятора MSVC.</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>В %1 нет Python.</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1 — не Python.</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1 — не Python: он лишь открывает Microsoft Store.</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>Окружение %1 создано из Python, которого больше нет.</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>Этот wheel-файл не подходит.</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>Скачайте подходящий wheel-файл или укажите имя либо адрес пакета, чтобы собрать его для этого компьютера.</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>Судя по имени, этот wheel-файл подходит. Ничего не компилируется: он будет установлен и протестирован, а при сбое удалён.</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>В индексе нет подходящего wheel-файла. Ближе всего %1.</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>В индексе пакетов нет %1.</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>Выберите другую версию. Самая новая — %1.</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>«%1» нет ни среди известных пакетов, ни в индексе пакетов; такой папки или файла тоже нет.</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright собирает %1 %2, а это не соответствует условию %3.</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>Укажите точную версию, например %1.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Сайт</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>Последняя версия</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>Версия для установки</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Индекс пакетов</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>В индексе не сказано, чей это проект. Продолжайте, только если в вашей инструкции назван именно этот пакет.</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>Под свободным именем может публиковать кто угодно, а эти сведения указал сам загрузивший пакет. Продолжайте, если это тот проект, который вам нужен.</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>Не удалось выполнить поиск «%1» на %2: %3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>Установить %1</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 — не wheel-файл.</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>Проверьте путь и повторите попытку.</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>Устанавливать нечего.</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>В %1 нет pip.</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>Установите туда pip и повторите попытку.</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1 принадлежит системе, и она запрещает добавлять в него пакеты.</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>Выберите Python из виртуального окружения.</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>Не хватает файлов этого пакета, или он установлен не через pip.</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip не может прочитать требование %1.</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>Проверьте указанную версию и повторите попытку.</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 — это ссылка на другую папку, файлы в которой были бы перезаписаны.</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>Удалите ссылку и повторите попытку.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Диск заполнен.</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>Освободите место на этом диске и повторите попытку.</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>Сбой pip: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>Ничего не изменено. Проверьте пакет и подключение и повторите попытку.</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>Не удалось прочитать ответ.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Получен ответ с кодом HTTP %1.</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>Запрос готового wheel-файла у %1</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>Там нет wheel-файла для этих Python, torch и CUDA.</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>У %1 есть подходящий wheel-файл, но получить его не удалось.</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>Или соберите из исходного кода: укажите --from-source либо включите «Компилировать, даже если есть готовый wheel-файл» в дополнительных параметрах.</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>На PyPI нет исходного кода %1.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>Он для torch %1, а в этом Python нет torch.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>Он для torch %1, а в этом Python — torch %2.</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>Он для nightly-сборки torch %1, а в этом Python — стабильный выпуск.</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>Он для сборки torch «%1», а в этом Python — torch %2.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>Он для CUDA %1, а torch в этом Python — без CUDA.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>Он для CUDA %1, а torch в этом Python — для CUDA %2.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>Он для CUDA %1, которая не может создавать код для этого GPU.</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>Его имя не похоже на имя wheel-файла: возможно, его переименовали.</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>Он для другого Python (%1), а это Python %2.</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>Он для другой системы (%1).</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>Это torchvision %1, а к torch в этом Python подходит %2.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>Он для torch %1, а в этом Python — torch %2. Часто это работает.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>Он для CUDA %1, а torch в этом Python — для CUDA %2. Часто это работает.</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>По имени не видно, для какого он torch, если torch ему вообще нужен.</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>По имени не видно, для какой он CUDA, если она ему вообще нужна.</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>Укажите значения compute capability, например 8.6 или "8.6;12.0+PTX".</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch: «%1» — не архитектура GPU.</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>В --arch не указана архитектура GPU.</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>Памяти может не хватить: каждая задача может занять %1 ГБ. Сначала закройте другие программы.</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>Для экономии времени компиляция идёт только для архитектур GPU %1, даже если в проекте их указано больше. На GPU другого типа результат может не работать.</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>Ничего не устанавливается. Скомпилированные файлы попадут в %1, где их ищет Python-код проекта. Прежние будут заменены, а откат вернёт их.</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>Собрать на месте можно только папку.</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>Клонируйте или распакуйте исходный код и выберите его папку.</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>«%1» — не тег, не ветка и не коммит.</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>Для --ref источником должен быть git-адрес или известный пакет.</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>Доверьте выбор Torchwright.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>Чтобы получить этот исходный код, нужен git. Установите его с git-scm.com.</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>Пропущено в строке: %1. %2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>Там указаны только другие GPU, а не ваш.</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>Windows SDK не найден.</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>Устанавливает %1.</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>Собирает %1 в его собственной папке; для этого нужен setup.py.</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>Собирает и устанавливает %1. Запускайте в пустой папке с коротким путём.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>Этот пакет выпускается только в виде готового wheel-файла, а скрипт не может его подобрать.</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>Сначала: %1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Torchwright также применяет к исходному коду патчи, а этот скрипт — нет: %1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>Создано в Torchwright. Запускает программу так, чтобы ей были доступны компилятор и CUDA.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>Установите %1.</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>Для сборки нужен %1, а в этом Python — %2.</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>Этот пакет требует %1, а вашему torch нужен %2. Сборка будет запущена как есть.</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>Файл cpp_extension.py в torch изменён так, что ничего не компилирует.</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>Отмените эту правку.</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>В этом Python есть ninja, но он не запускается.</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>Без ninja файлы компилируются по одному.</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>Добавьте папки include и libs от Python %1.</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>Python не найден.</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>Выберите Python, который использует ваше приложение.</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>Установите CUDA Toolkit %1.</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>Установите более новые Build Tools от Microsoft. Уже установленное можно оставить.</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>Добавьте MSVC %1 рядом с текущим.</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>Добавьте «Разработка классических приложений на C++» в Visual Studio Installer.</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>Соберите для архитектуры своего GPU.</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>В CUDA %1 нет %2.</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1 слишком новый для CUDA %2.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>Для %1 нужна CUDA %2 или новее.</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1 слишком старый для %2.</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1 новее известных Torchwright версий и не проверялся.</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch собран с gcc, поэтому %1 не проверялся.</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch собран с CUDA %1, поэтому не принимает CUDA %2.</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 достаточно близка к CUDA %2, с которой собран torch: он лишь выдаст предупреждение.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 не может собирать для архитектуры GPU %2.</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1: на этом компьютере не найдено «%2».</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Выберите из списка: %1.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>CUDA Toolkit не найден.</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>Компилятор C++ не найден.</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>Используйте вместо этого %1.</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 Проверка отключена, есть риск получить неверный код.</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>Подходит для torch.</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>Подходит для torch и вашего GPU.</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>Работает с %1.</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 не знает архитектуру GPU %2.</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>Эти инструменты старше архитектуры GPU %1, поэтому сборка идёт для совместимой с ней %2.</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>Добавьте Windows SDK в Visual Studio Installer.</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>%1 не учитывается: слишком старая модель для этой сборки.</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>Выбранные архитектуры не работают на %1.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>GPU NVIDIA не распознан, поэтому сборка идёт для архитектуры %1. Если пакет будет работать на другой, выберите её.</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>Для CUDA %1 нужен драйвер %2 или новее, а у вас %3.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>Обновите драйвер NVIDIA.</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1 не проверен с torch новее %2.</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>Для %1 нужен torch %2 или новее.</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 собран без CUDA.</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>В torch %1 нет кода для %2.</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>Подходит для вашего Python и этого пакета.</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>Подходит для вашего GPU, вашего Python и этого пакета.</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>Его сборки для Python %1 нет.</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>Подходит, но для сборки нужен ещё CUDA Toolkit %1.</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>Если не получится, используйте torch %1 — самый новый из заведомо подходящих.</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>Для Python %1 пока не известен ни один torch.</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>Используйте Python %1.</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>Не удаётся импортировать torch: %1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1 (установлен)</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>Установите torch %1.</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>Установите torch %1, лучше в новое окружение.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 не работает на %2.</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>Нужен GPU архитектуры %1.</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>Вашей GPU нужен triton-windows %1, который не выпускался для Python %2.</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>Для Python %1 не известен triton-windows, подходящий к этому torch.</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>Для torch %1 пока не известен triton-windows, поэтому берётся ближайший. Это не проверено; работает ли он, покажет тест на вашей GPU.</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>«%1» не может быть именем переменной.</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>Запишите каждую по образцу %1.</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>«%1» не задаёт переменную.</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>Архив %1 отклонён: его элемент «%2» ведёт за пределы папки.</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>Скачайте архив со страницы самого проекта.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>Файл %1 повреждён или не является архивом zip или tar.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Распаковка %1</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>Нет связи с %1: %2.</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>Проверьте, запущен ли прокси, и его адрес в настройках.</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>Проверьте подключение. Если сервис у вас заблокирован, выберите в настройках прокси или зеркало.</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>прокси требует верные имя и пароль</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>Укажите их в настройках в виде %1.</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>прокси не отвечает</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>сервер с таким именем не найден</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>ответ не пришёл вовремя</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>Проверьте дату на этом ПК. Защищённым соединениям также может мешать прокси или антивирус.</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>Скачивание %1 оборвалось.</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 — не веб-адрес.</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>Скачанный файл %1 не совпал с опубликованным хешем или размером и удалён.</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>Не удаётся скачать %1: сервер ответил %2.</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>Проверьте адрес или повторите попытку позже.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>Размер %1 превышает предел %2.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>Не удаётся запустить %1: %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Проверьте, тот ли это файл.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>Диск заполнен: не удаётся записать %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>Закройте программы, которые его используют, проверьте право на запись и повторите попытку.</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>Не удаётся удалить %1.</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>Закройте программы, которые его используют, и повторите попытку.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>Нет ответа от %1 за отведённое время.</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>Это не адрес HTTP-прокси.</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>Укажите его хост и HTTP-порт, например %1.</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>Укажите полный путь к ней.</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>Программа %1 не найдена.</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>Не удалось открыть терминал.</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>Вместо этого запустите свою программу через "torchwright-cli run".</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>Это адрес файла, а не репозитория.</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>Скачайте и распакуйте проект, затем укажите его папку.</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>Скачать %1 в %2</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Видеокарта</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1, драйвер %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>Видеокарта NVIDIA не найдена. Пакеты можно собирать, но не запускать на GPU.</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>Диск и память</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>Свободно на диске: %1, память: %2</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>Выбор невозможен, пока не исправлены остальные проблемы.</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>Компилятор C++</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>Средства сборки</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>Небольшое расширение CUDA компилируется, компонуется и импортируется.</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>Небольшое расширение CUDA не собирается.</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1, без прокси</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, через %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1: было — %2, стало — %3.</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>Собрано для другой видеокарты.</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>Импортируется.</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>Не импортируется.</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>Поиск скомпилированных расширений</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Расширения</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>Больше не установлено.</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>Руководства %1 нет.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 не удаётся прочитать как файл.</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1 — не wheel-файл и не скомпилированный файл.</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>В нём нет скомпилированных файлов.</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>Этот ComfyUI слишком старый для пробной загрузки наборов нод. Запустите его как обычно.</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>Адрес зеркала для %1 не подходит.</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>Укажите адрес, который начинается с https:// и не содержит пароля, или оставьте поле пустым.</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>В Torchwright нет такого параметра.</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>Укажите папку ComfyUI, набора нод или репозитория либо файл требований.</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>В %1 нет проекта на Python.</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1 — не список требований.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Установить</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>Готовый wheel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>Сборка на месте</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>около %1 мин</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>Также установит %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Для %1</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Загружается</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>Не завершено. Осталось пакетов: %1.</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>Нужно получить пакетов: %1. Ваш torch не изменится.</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>Устанавливать больше нечего, но загружается не всё.</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Всё, что может установить Torchwright, уже на месте. Посмотрите строки с пометкой «Вручную».</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>Всё установлено и загружается.</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>Всё установлено.</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>Ничего делать не нужно.</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>Недостающие и устаревшие зависимости тоже будут установлены. Пакеты без wheel-файла компилируются, при этом выполняется их установочный код. Всё это можно отменить.</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>ComfyUI запустится один раз с временными папками и загрузит наборы нод. При этом выполняется их код.</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>Будут проверены импорты этих скриптов, при этом выполняется часть кода проекта: %1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>«%1» нет среди необязательных пакетов этого проекта.</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>Уберите этот параметр.</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>Ни у одной неудачной сборки этого проекта нет исправления %1.</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>Выберите одно из исправлений, перечисленных при последнем запуске.</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>Этот подмодуль пуст. Выполните эту команду в папке проекта и настройте его заново: %1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>Этот подмодуль пуст. Настройте проект по его адресу или скопируйте сюда файлы из %1.</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>В установленном %1 нет скомпилированного кода. На PyPI это имя принадлежит другому проекту.</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>Установленный пакет не загружается.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Пакет установлен.</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>Установлена версия %1.</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>Подходит wheel-файл самого проекта: %1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>У %1 есть подходящий wheel-файл.</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>Ни один из wheel-файлов самого проекта не подходит к этому компьютеру.</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright не знает, откуда берётся этот пакет, а на PyPI имя может принадлежать постороннему. Посмотрите README проекта.</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>Пакет берётся из %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>Проект требует %1, а получит версию, подходящую к вашему torch.</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>В %1 есть пакет с тем же именем, а в одном Python может быть только один такой.</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>Установленный %1 взят из другого источника. Всё остальное, что его использует, получит вместо него пакет этого проекта.</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>Его папка — пустой подмодуль, поэтому он берётся из %1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>Он компилируется, когда программа впервые его использует. Запустите программу со средствами сборки: через файл запуска, который предлагает Torchwright, или через "torchwright-cli run".</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>Его скомпилированные файлы на месте.</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>Он указан в требованиях проекта.</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>Это часть проекта.</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>Он есть в проекте, но ни одна из программ проекта его не импортирует.</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>Это часть, без которой проект может работать.</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>Он упомянут в %1, но ни один файл его не импортирует.</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>Его импортирует %1.</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>Его импортируют только файлы, которые проект не использует, например %1.</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>Его используют лишь некоторые функции проекта, в %1.</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>Проверка установленных пакетов</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>Установить то, что нужно для %1</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>Новому пакету понадобился более новый %1: была версия %2, теперь %3.</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>Пакет пропущен, так как ему нужен %1. Тот недоступен или конфликтует с тем, что установлено или требуется.</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>В индексе пакетов нет %1 для этого Python. Посмотрите README проекта.</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>Он нужен другому пакету, а wheel-файла у него нет.</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>В этом Python нет torch. Страница «Проверить систему» предложит подходящий к вашей видеокарте.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>Проект требует %1. Ваша версия %2 остаётся: большинство проектов работает и с более новой.</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Это уже есть в Python, или такой пакет на PyPI больше не используется.</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>Установлен %1 %2, он даёт те же модули.</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>Проект требует %1 вместо вашей версии %2.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>Проект требует %1. Ваша более новая версия %2 остаётся, так как она может быть нужна ComfyUI или другому набору нод.</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>Пакет установлен, но ему ещё нужно: %1.</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1 уже существует, поэтому настраивается эта папка.</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>Проект помещается в %1.</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>Сначала нужно установить %1.</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>Файл %1 пропущен: этот Python не может прочитать в нём строку %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>Строка %1 в %2 пропущена, так как это не требование: %3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>В %1 указан источник пакетов, который Torchwright не использует: %2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>Файл %1 пропущен: он отсутствует, повреждён или больше 2 МБ.</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>В %1 пропущено ещё файлов и строк: %2.</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright никогда не запускает %1. Прочитайте в README проекта, что ещё делает этот файл.</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>Проект %1 написан для Python %2. Если с вашим он не работает, установите тот Python и выберите его.</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1 требует %2, но для %3 нужен %4.</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>Чтение файлов проекта</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>Число файлов в %1 превышает %2.</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>Выберите папку самого проекта или его файл требований.</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>Создать файл запуска %1</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Причина: %1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>Речь идёт о %1.</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>Известные исправления: %1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>Без исправления</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Ревизия</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>Параллельные задачи</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>Меры предосторожности</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>Последний этап</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Выбранные параметры</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>Переменные и команды</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>Память и ядра</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>Кодовая страница</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Проблема с Torchwright</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>Сбой не обнаружен</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>Попытки и опробованные исправления</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>Найденные версии</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>Создано в Torchwright %1. Имена, домашние папки и секретные данные, которые он распознаёт, удалены. Другие могли остаться.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>В этом отчёте нет файла журнала.</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>Отчёт перезаписал бы собственный журнал.</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>Выберите другое имя файла.</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>Torchwright сам предложит недостающие средства сборки.</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>Эта строка ничего не собирает и не устанавливает.</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>Вставьте строку с "pip install" или "setup.py install".</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>В этой строке не указан пакет.</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>Скопируйте всю строку ещё раз.</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>В этой строке указано несколько пакетов: %1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>Указывайте по одному. Путь с пробелами нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>Вставьте только строку с "pip install" для одного пакета.</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>Укажите только адрес, и Torchwright сам получит код: %1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>Вместо этого выберите эту папку.</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright читает одну команду установки и никаких команд не выполняет, поэтому не может принять «%1».</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>Пакет установится в тот Python, который вы выберете.</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>Строка источника слишком длинная.</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>Укажите имя пакета, папку, архив или git-адрес.</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>Дополнения %1 пропущены: это другие пакеты, их нужно устанавливать отдельно.</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>На эту сборку это не влияет.</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>Передать можно только один параметр такого рода.</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>«%1» — не веб-адрес индекса пакетов.</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>Вставьте только команду установки, явно указав все значения.</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>Это неполный веб-адрес. Если у вас есть файл .whl, выберите его.</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>Устанавливается копия, чтобы установку можно было откатить. Для работы в самой папке соберите на месте.</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>Другие пакеты не меняются без предпросмотра.</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>Для загрузок используются прокси из настроек и сертификаты вашей системы.</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>Эта строка устанавливает целый список пакетов (%1).</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>Укажите папку проекта на странице «Наладить приложение» или в команде "torchwright-cli setup".</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>С --dry-run эта строка ничего не устанавливает.</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>В строке не указано значение для %1.</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>%1 в этой строке обозначает значение, которое здесь неизвестно.</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>Torchwright сам находит инструменты и их папки на этом компьютере.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Возможно, вы имели в виду %1?</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>«%1» — не известный пакет, и такой папки или файла тоже нет.</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>Если нужен проект на PyPI именно с таким именем, укажите и версию: %1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>Имя «%1» на PyPI не принадлежит %2, поэтому пакет не устанавливается.</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>Вместо этого укажите адрес самого проекта: %1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>Патч «%1» не нашёл в этом исходном коде ничего знакомого.</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>Попробуйте другое исправление или внесите изменение вручную.</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>В корне этого источника нет пакета. По одному пакету есть в этих папках: %1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>Выберите нужную папку. После URL добавьте: %1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>Для «%1» в этой строке нужна командная оболочка, а Torchwright никогда не выполняет строки.</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>В этой строке есть незакрытая кавычка.</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>Выберите папку самого пакета, без наборов данных.</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>Подпапка «%1» должна находиться внутри папки исходного кода.</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>В %1 нет ни setup.py, ни pyproject.toml.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>Выберите папку с одним из этих файлов. Если это пустой подмодуль, получите его через git.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1 — не папка и не архив zip или tar.</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>«%1» не может быть источником.</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>В рецепте %1 только одна версия.</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>Уберите версию или укажите архив либо git-адрес этой версии.</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>Путь «%1» в строке отсчитывается от папки проекта, а в %2 пакета нет.</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>Выберите папку проекта или впишите в строку полный путь к ней.</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>Индексы и ссылки из строки пропущены. Torchwright знает, откуда брать этот пакет, и ищет то, что подходит к вашему torch.</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>Взято из строки: %1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>Условие «%1» пропущено: пакет устанавливается в любом случае.</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>Вы запросили %1. Берётся версия, которая, по данным Torchwright, подходит к вашему torch; если нужна другая, укажите её точно.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>«%1» — не имя wheel-файла: в таком имени сказано, для чего файл подходит.</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>Скачайте его заново и не переименовывайте.</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>Так установился бы сам torch, а сборка никогда не заменяет ваш torch.</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>Выберите нужный вам пакет. Если ему требуется другой torch, Torchwright сообщит об этом и предложит изменение, которое можно откатить.</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1 — целый проект, а не один пакет.</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>При необходимости они скачаются снова.</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>Папки сборок</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>Неудавшаяся сборка тогда начнётся заново с первого файла.</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheel-файлы</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>Установленные пакеты останутся. Для повторной установки их придётся снова компилировать.</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>Журналы сборок</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>У прошлых сборок останется диагноз, но без журнала.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Загрузки</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>Отдельные копии компиляторов и инструментов</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>Копии torch</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>Старой nightly-сборки у PyTorch может уже не оказаться.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>Прошлые изменения больше нельзя будет отменить.</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>В хранилище нет элемента %1.</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>Подключите этот диск или выберите в настройках другую папку данных.</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>Папка данных задана переменной %1.</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>Измените или удалите эту переменную.</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1 — это файл, либо он находится внутри текущей папки данных.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Выберите другую папку.</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>Со следующего запуска Torchwright будет использовать %1 и скопирует туда только ваши настройки. Ничего не перемещается и не удаляется: сборки, загруженные инструменты, ваши рецепты и список изменений остаются в %2. Чтобы воспользоваться ими или отменить эти изменения, снова выберите ту папку.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>Файл %1 записан более новой версией Torchwright и оставлен как есть.</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>Файл %1 повреждён и оставлен как есть.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>Восстановите его из резервной копии или удалите, если он не нужен.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 и %2 нельзя использовать вместе.</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>Мера предосторожности</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>Чей проект «%1»:</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>Возможно, пакету ничего из этого не нужно. "build" получит его исходный код и выяснит это.</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>"build --find-wheel" сначала запросит готовый wheel-файл у этих издателей: %1.</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>Для --export нужно имя файла с расширением .bat, .ps1 или .sh.</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>Продолжить?</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>Для --jobs нужно целое число от 1 до %1.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Сборка: %1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>Wheel-файл: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>Журнал: %1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>Чтобы попробовать исправление, добавьте к той же команде: %1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>Это исправление действует на одну сборку и ничего не меняет на диске.</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>Добавьте "%1" к команде сборки.</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>Применить это исправление?</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>Чтобы применить исправление, добавьте "%1".</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>Чтобы отменить: %1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>(часть %1)</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>Укажите одно изменение или --last.</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>Список изменений покажет "torchwright-cli history".</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Отменено: %1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Сборки</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Освобождено %1.</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>уже пробовали</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>Что делать:</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>Советы, которые не помогают:</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>Нужны права администратора</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Потребуется: %1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>Продолжая, вы принимаете условия %1: %2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>Ошибки прежних попыток (%1)</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Входные данные</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>Укажите его кодировку через --encoding, например cp1252, cp866, GBK или UTF-16LE.</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>Чтобы выбрать его, используйте: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Не хватает %1.</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>Для патча нужен отдельный файл.</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>Последняя попытка прошла успешно.</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>Причины %1 нет.</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>Их список покажет "torchwright-cli explain".</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>Для --format нужно md, html или json.</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial проверит это, скомпилировав один небольшой файл CUDA.</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild пересоберёт сломанные пакеты.</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>Подходит: все нужные библиотеки и символы на месте.</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>Показывает инструменты на этом компьютере и их совместимость.</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>Показывает, что сборка будет использовать и запускать.</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>Собирает, устанавливает и тестирует пакет.</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>Устанавливает всё, что нужно ComfyUI, набору нод или репозиторию.</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>Запускает программу со средствами сборки — для кода, который компилируется во время работы.</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>Объясняет по журналу или отчёту, что пошло не так.</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>Сообщает, загрузится ли скомпилированный код, не запуская его.</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>Объясняет причину или исправление либо выводит все причины.</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>Показывает и применяет исправление.</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>Отменяет изменение на диске.</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>Находит расширения, сломанные обновлением.</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>Показывает прошлые сборки и изменения.</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>Создаёт отчёт, которым можно поделиться.</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>Находит причину без журнала.</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>Показывает и очищает то, что Torchwright хранит на диске.</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>Показывает и задаёт прокси, зеркала и папку данных, проверяет соединение.</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>имя пакета или name==1.2, строка "pip install ..." в кавычках, папка, архив, wheel-файл или git-адрес.</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>Любая команда также принимает %1.</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>«%1» здесь не ожидается. Путь с пробелами нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>Языка %1 нет.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Команды %1 нет.</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>Команды и их параметры покажет "torchwright-cli --help".</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>Для %1 нужен формат NAME=VALUE.</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 подходит для одного пакета, а не для целого проекта.</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>Добавьте "%1", чтобы выполнить всё по списку.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Доступен</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>Уверенность:</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>Также найдено (%1)</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>Проверяем, что можно сделать на этом компьютере…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>Поискать эту ошибку в интернете</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>Строки, где это видно</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>Сделать вручную</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>Уже пробовали</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>Исправить и повторить</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>Выполнить</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Применить исправление</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>Собрать с этим исправлением</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>Другие исправления (%1)</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>Советы, которые не помогают</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>Подробнее в интернете</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>Это исправление уже применено.</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>Прочитать лицензию</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>Я принимаю условия лицензии</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>Я принимаю условия этих лицензий</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>Только для этой сборки</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>Меняет файлы на этом компьютере</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Готово: %1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>Есть проблема</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>Нет torch</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>Другие Python (%1)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>Осмотр компьютера…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>Python не найден</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>Выберите папку своего приложения, например ComfyUI.</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>Выберите Python</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>Нет в списке? Перетащите папку приложения в это окно.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Пересобрать</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>Пересобрать всё</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>Поделиться отчётом</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>Именно этим вы поделитесь. Имена и пароли, которые Torchwright распознаёт, удалены, но другие могли остаться: сначала прочитайте текст. Само по себе ничего не отправляется.</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>Приложить весь журнал</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>На английском</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>Какие слова скрыть</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>Какие ещё слова скрыть, через запятую</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>Копировать и создать обращение</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Сохранить журнал…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Выполняется…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Не получилось</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>Слишком много текста для копирования.</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>Лучше сохраните журнал в файл.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Автопрокрутка</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Только ошибки</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>Предыдущая ошибка</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>Строк с ошибками нет</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>Вывода пока нет</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Всё, что Torchwright изменил на этом компьютере, начиная с последнего.</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>Изменений не было</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>Здесь появится каждое исправление и каждый установленный пакет — с возможностью отмены.</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>Откатить эти изменения?</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Откатить все</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>Внесены вместе</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Выполнен откат</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>Здесь отменить нельзя</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>Откатить это изменение?</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Файлы и папки</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>В порядке</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Стоит взглянуть</translation>
    </message>
    <message>
        <source>Try a test compile</source>
        <translation>Пробная компиляция</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>Поделиться отчётом…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>Проверить систему</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>Всё совместимо.</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>В целом хорошо, но кое на что стоит взглянуть.</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>Кое-что нужно исправить.</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>Или вернитесь к torch, с которым всё работало</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>Получить подходящий…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>Как исправить</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>Версии в этом журнале: %1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Объяснить ошибку</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>Вставьте сюда текст или перетащите файл. Чем больше текста, тем лучше.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объяснить</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>Сначала скопируйте текст ошибки, а затем вставьте его.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>Дайте Torchwright журнал или присланный вам отчёт. Он не покинет этот компьютер.</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>Объяснить другую ошибку</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Чтение журнала…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>Этот журнал читается в кодировке %1.</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>Если буквы выглядят неправильно, выберите кодировку, в которой сохранён журнал.</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>Ошибок не найдено</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>Вот что пошло не так</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>В этом журнале сбоев не видно.</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>Если что-то всё же не работает, выберите на странице «Главная» то, что вы видите.</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>Исправления применяются к этому Python</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Что Torchwright выяснил сам</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>Идёт сборка</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>Переводы выполнены моделью ИИ.</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Хранилище</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>Нет журнала? Начните с того, что видите</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>Недавние сборки</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Что вы хотите сделать?</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright собирает расширения PyTorch и помогает им заработать. Прежде чем что-то менять, он спрашивает.</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>Наладить приложение</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>Перетащите сюда папку ComfyUI, набор нод или репозиторий научной статьи. Torchwright найдёт всё, чего не хватает, и наладит работу.</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>Собрать пакет</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention, torchvision или любой другой. Нужные инструменты подберутся сами.</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>Вставьте или перетащите журнал и узнайте, что пошло не так и как это исправить.</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>Узнайте, совместимы ли Python, torch, CUDA и ваш компилятор.</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>Настройка %1 не завершена.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>Сборок пока нет</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>Здесь хранится каждая сборка вместе с журналом.</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>Более ранние сборки</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>Сборка завершена</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>Остановить сборку?</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>Сделанное сохранится, и вы сможете продолжить позже.</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>Установленные пакеты не изменятся.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Остановить и закрыть</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>Продолжить сборку</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>Если загрузки работают, здесь ничего менять не нужно. Эти настройки действуют только для Torchwright.</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>Сохранить и проверить соединение</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Прокси</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Например, %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>Без прокси</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>Этот адрес:</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>Так идут все загрузки, в том числе загрузки git и pip.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Зеркала</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>Зеркало заменяет сервис, который у вас работает медленно или заблокирован. Используйте только то, которому доверяете: файлы сверяются с хешами, но хеш есть не у всех.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Папка данных</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>Использовать обычную папку</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Здесь Torchwright хранит сборки, инструменты и резервные копии.</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ещё не сохранено</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>Сменить папку данных?</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Использовать эту папку</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Что Torchwright хранит в %1</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>Сообщить о проблеме с Torchwright…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Очистить…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>Удалить %1 безвозвратно?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Ожидает</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Что нужно</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>Необязательно: отметьте, что хотите</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>Уже есть или не нужно (%1)</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>Скрипты проекта</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>Наборы нод</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>Без известных сбоев (%1)</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>Или вставьте путь либо адрес репозитория</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Посмотреть</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>Выбрать файл требований…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>Перетащите сюда его папку</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>ComfyUI целиком, один набор нод или скачанный вами репозиторий.</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright прочитает файлы и покажет список. Без вашего согласия ничего не изменится.</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Выбрать другой</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>Остановить настройку?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>Куда поместить проект?</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>Поискать готовые wheel-файлы в интернете, чтобы не компилировать</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>Проверить, загружается ли</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>Перезапустите приложение, чтобы этим пользоваться.</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Запустить проверку</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Исправить всё</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Настроить</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>Что нужно перед компиляцией</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>Или создать для него отдельное окружение</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>Всё, что было установлено, собрано или скачано при этой настройке, будет убрано.</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>Будет записан этот файл. Ваш собственный файл запуска не изменится.</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Открыть терминал</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>Создать файл запуска</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>Запуск со средствами сборки</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton, torch.compile и некоторые проекты компилируют код во время работы, и тогда им нужен компилятор.</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>По одной в строке, например %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>Файлов одновременно</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>Версия, ветка или коммит</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Переменные среды</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>Обходить известные проблемы</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>Компилировать, даже если есть готовый wheel-файл</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>Ничего не брать из прошлых сборок</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>Собрать на месте: поместить скомпилированные файлы в папку исходного кода</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>Установить пакет после сборки</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>Дополнительные параметры</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>Файлы: %1 из %2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>Что с этим делать, вы увидите, когда сборка остановится.</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Подготовка…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>Сборка %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Остановка…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>Прошло: %1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>Пакет %1 из %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>Осталось: около %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>Память: %1 из %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Подходит</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Не подходит</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>На этом ПК ничего не найдено.</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>Добавить из папки…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>С готовым wheel-файлом ничего из этого не нужно. Переходите к следующему шагу.</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>Возможно, пакету ничего из этого не нужно. Это покажет его исходный код, так что переходите к следующему шагу.</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>Сейчас компиляция закончилась бы ошибкой.</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>Самый подходящий вариант уже выбран. Часто это не самый новый.</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>Чего-то не хватает или что-то не подходит. Следующий шаг подскажет, что делать.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Настроить…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>Использовать другой torch</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>Он установится в новое окружение. Текущее не изменится.</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>Пусть выберет Torchwright</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>Составление плана…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio и CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>Компилятор и CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>Для какого Python собирать?</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>Выберите тот, на котором работает ваше приложение. Его torch не изменится.</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>Это тот проект, который вам нужен?</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>Найдите или вставьте имя, команду pip или адрес</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>Что вы хотите собрать?</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>Исправление для этой сборки задано. Теперь выберите пакет.</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>«%1» нужно поискать в индексе пакетов.</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>Для этого нужен выход в интернет. Вы увидите найденное до того, как что-либо установится.</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>Поискать</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>около %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>Пакет %1 готов</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>Для %1 нужен ещё один шаг</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>Для %1 нужно исправление</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>Чтобы им пользоваться, перезапустите приложение. Для отмены откройте «Изменения».</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>Пока это не исправлено, пакет может не работать. Для отмены откройте «Изменения».</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>Открыть папку с wheel-файлом</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>Сохранить изменения исходного кода как патч</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel-файл</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>Издатель</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>Не удалось начать сборку</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>Об этой сборке</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>Другие способы их получить</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>Сначала поискать готовый wheel-файл в интернете</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>Wheel-файл — это уже скомпилированный пакет. Вам придётся довериться его издателю: %1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>Если найдётся подходящий, вы сэкономите около %1.</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Сохранить как %1…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>Сначала добавьте это, иначе пакет не заработает</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>Если сборка не удастся, установленные пакеты не изменятся.</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>Всё готово к установке</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>Всё готово к сборке</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>Если в индексе есть подходящий wheel-файл, ничего не компилируется.</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>Этот wheel-файл здесь использовать нельзя</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>Ничего не установлено.</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>Всё готово к получению исходного кода</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>Какие инструменты нужны этому пакету, видно только по его файлам. Если какого-то из них нет на этом компьютере, сборка остановится до компиляции и подскажет, что делать.</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>Сначала нужно кое-что исправить</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>Сначала попробуйте готовый wheel-файл</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>На этом компьютере пакет пока не скомпилировать, но wheel-файлу компилятор не нужен. Установите флажок, чтобы поискать такой файл.</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>Что может понадобиться (%1)</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>Что понадобилось бы для компиляции (%1)</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Известные проблемы, которые Torchwright обойдёт за вас</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>Для работы этому пакету также нужно: %1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>Чтобы вместо этого скомпилировать на этом ПК</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>Torchwright может загрузить недостающее</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>Остановить сборку</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python и torch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Look for a ready-made wheel</source>
        <translation>Поискать готовый wheel-файл</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>Поискать в моих прошлых сборках</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>Начать сборку</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
</TS>
