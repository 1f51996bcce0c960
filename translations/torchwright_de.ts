<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>Ein PyTorch-Header bringt den Compiler unter Windows ins Stolpern</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>Die Compiler von NVIDIA und Microsoft lesen zusammen einen Header von PyTorch falsch. PyTorch hat einen Schalter, der den schwierigen Teil überspringt, setzt ihn aber nicht für Erweiterungen. Am Code des Projekts liegt es nicht.</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>Den Header von Hand zu ändern ist riskant: Ein Versehen lässt jeden späteren Build scheitern.</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>Eine Quelldatei ist zu groß für die Standardeinstellungen</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>Eine Quelldatei erzeugt mehr Code, als der Microsoft-Compiler standardmäßig erlaubt. Eine Compilereinstellung hebt diese Grenze ohne Nebenwirkungen auf.</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>Windows hat eine Datei blockiert, der es nicht vertraut</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>Smart App Control (intelligente App-Steuerung) oder eine Regel Ihrer Organisation stoppt Programme und Bibliotheken, die Windows nicht kennt. Die meisten Python-Pakete sind nicht signiert, daher kann es auch harmlose treffen.</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>Die Option „Zulassen“ in den Eigenschaften der Datei hilft nicht.</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>Ein Hilfsmittel für den Build fehlt</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>Das Projekt nutzt beim Bauen ein anderes Paket oder Programm, das nicht installiert oder für den Build unsichtbar ist. Fügen Sie es hinzu und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Missing: {package}.</source>
        <translation>Es fehlt: {package}.</translation>
    </message>
    <message>
        <source>Missing: {module}.</source>
        <translation>Es fehlt: {module}.</translation>
    </message>
    <message>
        <source>Missing: {program}.</source>
        <translation>Es fehlt: {program}.</translation>
    </message>
    <message>
        <source>Installing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>Es zu installieren genügt nicht, solange pip in seinem eigenen temporären Python baut: Ergänzen Sie --no-build-isolation.</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>Der Build ist langsam, hängt aber nicht</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>Für jede Art von Grafikkarte Datei für Datei zu kompilieren, kann viele Stunden dauern. Torchwright kompiliert nur für Ihre Karte und mehrere Dateien gleichzeitig.</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>Das Paket wurde ohne Grafikkartenunterstützung gebaut</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>Beim Bauen fand dieses Paket kein CUDA-Toolkit und ließ seinen Code für die Grafikkarte stillschweigend weg. Es muss mit CUDA neu gebaut werden.</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>Seine Python-Dateien sind da, aber sein kompilierter Teil fehlt. Auch ein gleichnamiger, nicht gebauter Quellordner kann das installierte Paket verdecken.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>CUDA_HOME nachträglich zu setzen ändert nichts, bis das Paket neu gebaut ist.</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>Diese CUDA-Version braucht eine weitere Compilereinstellung</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>Ab CUDA 13.2 lehnen NVIDIAs Header den alten Modus ab, in dem der Microsoft-Compiler startet. PyTorch übergibt die Einstellung für den neuen Modus nicht, daher muss sie ergänzt werden.</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING zu definieren verbirgt nur die Prüfung, und weitere Fehler können folgen.</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>Der NVIDIA-Compiler ist abgestürzt</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>Ein Teil des CUDA-Compilers ist bei einer Quelldatei abgestürzt. Meist ist das ein Fehler dieser CUDA-Version, auch wenn die Meldung von Speicher spricht. Eine andere CUDA-Version kompiliert dieselbe Datei normalerweise.</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>Von CUDA {cuda} sind solche Abstürze unter Windows bekannt. CUDA 12.8 und 13.0 kompilieren denselben Code.</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>Mehr Arbeitsspeicher, eine größere Auslagerungsdatei oder MAX_JOBS=1 helfen nicht, wenn jedes Mal dieselbe Datei scheitert.</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>Der Build findet den C++-Compiler (cl.exe) nicht</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>Der Microsoft-Compiler heißt cl.exe, und ein gewöhnliches Befehlsfenster weiß nicht, wo er liegt. Er kann durchaus installiert sein: Der Build muss nur mit geladenen Compilereinstellungen gestartet werden.</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>Nur den Ordner von cl.exe in PATH aufzunehmen, führt als Nächstes zu fehlenden Headern.</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake verwendet alte Build-Einstellungen</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>CMake soll ein Visual Studio oder einen Build-Ordner verwenden, die nicht zu diesem Computer passen. Die Einstellung stammt von einem früheren Build, aus einer Variablen oder aus einem Skript.</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>Ein Node-Paket und ComfyUI passen nicht zusammen</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>Der Code verwendet einen Teil von ComfyUI, den Ihr ComfyUI nicht hat. Meist ist das Node-Paket neuer als ComfyUI, manchmal ist es umgekehrt.</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>„pip install comfy“ hilft nicht. Die eigenen Module von ComfyUI kommen nicht von pip.</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>Ein Build-Befehl ist zu lang für Windows</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows begrenzt die Länge eines Befehls, und dieser nennt zu viele Dateien mit langen Pfaden. Ein kürzerer Build-Ordner verkürzt jeden Pfad darin.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>Lange Pfade in Windows einzuschalten oder ninja abzuschalten hilft nicht.</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>Ein Paket hat eine andere Version, als das Programm erwartet</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>Das Paket ist installiert, aber neuer oder älter als der Code, der es verwendet. Das passiert oft nach einem Update oder nachdem etwas anderes installiert wurde. Eine passende Version löst das Problem, und PyTorch kann bleiben, wie es ist.</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>Das Programm verlangt {about} {version}.</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>Alle Pakete auf einmal zu aktualisieren, macht meist andere unbrauchbar und kann Ihr PyTorch ersetzen.</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>Beim Kompilieren ging der Arbeitsspeicher aus</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>Mehrere Dateien werden gleichzeitig kompiliert, und jede kann Gigabytes an Arbeitsspeicher belegen. Zusammen brauchten sie mehr, als frei war. Weniger auf einmal ist langsamer, braucht aber viel weniger Speicher.</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>Die Option /Zm hilft nicht.</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python konnte Text mit Sonderzeichen nicht lesen</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>Python erwartete Text in einer Codierung und bekam eine andere, aus einer Projektdatei oder den übersetzten Meldungen des Compilers. Kam er vom Compiler, kann das den eigentlichen Fehler verdecken, den der nächste Build zeigt.</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>PYTHONUTF8=1 hilft nicht, wenn die Meldung den Codec 'utf-8' nennt.</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>Dieser Build braucht eine neuere Art von Prozessor</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>Das Paket wurde für Prozessorbefehle wie AVX2 oder AVX-512 gebaut, die Ihr Prozessor nicht hat. Ihr Computer ist nicht defekt. Ein Build ohne sie oder einer, der auf diesem Computer entsteht, wird laufen.</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>Es fehlt: {instructions}.</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>Eine separate Kopie von CUB passt nicht zu diesem CUDA-Toolkit</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB ist eine Bibliothek im CUDA-Toolkit. Der Build hat eine andere Version davon gefunden, meist eine, die heruntergeladen wurde, um einen früheren Fehler zu umgehen.</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>Das Projekt verwendet etwas, das in CUDA 13 entfernt wurde</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>Das Projekt wurde für ein älteres CUDA-Toolkit geschrieben und verwendet einen Namen, den es in CUDA 13 nicht mehr gibt. Ihre Installation ist nicht beschädigt.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>Dieses CUDA-Toolkit kann nicht für diese Grafikkarte bauen</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>Der Build verlangte eine Grafikkartengeneration, die dieses CUDA-Toolkit nicht kennt. Entweder ist die Karte neuer als das Toolkit, oder das Projekt nennt eine alte Karte, die das Toolkit nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>Das Projekt verlangt die ältere Generation sm_{oldArchitecture}.</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>Die Generation sm_{newArchitecture} braucht ein neueres Toolkit.</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>Der Build verwendete CUDA {cuda}.</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13 unterstützt Ihre Grafikkarte nicht mehr. Bauen Sie stattdessen mit CUDA 12.</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>Ohne +PTX für eine ältere Karte zu bauen gelingt zwar, aber das Ergebnis läuft nicht auf einer neueren Generation.</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>Ein Teil des CUDA-Toolkits fehlt</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>Der Build braucht eine Datei aus NVIDIAs CUDA-Toolkit und fand sie nicht. Das Toolkit ist unvollständig, wie oft bei kleinen conda- und pip-Versionen, oder der Build suchte im falschen Ordner.</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>Um lib{driverLibrary}.so zu linken, nehmen Sie den Ordner lib64/stubs des Toolkits in LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>Die fehlende Datei ins Projekt zu kopieren verschiebt den Fehler nur zur nächsten.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>Das CUDA-Toolkit wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>Zum Kompilieren für die Grafikkarte ist NVIDIAs CUDA-Toolkit nötig, das weder mit PyTorch noch mit dem Treiber kommt. Es ist nicht installiert, oder der Build suchte im falschen Ordner.</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>Ihr PyTorch braucht das CUDA-Toolkit {torchCuda}.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>CUDA_HOME zu setzen bewirkt nichts, wenn in dem Ordner kein Toolkit liegt oder Ihr PyTorch die reine CPU-Version ist.</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>Bibliotheken zweier CUDA-Versionen sind vermischt</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>PyTorch bringt eigene CUDA-Bibliotheken mit. An ihrer Stelle wurde eine andere Version geladen, oder das Paket braucht neuere.</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>Eine andere Version von {library} wurde geladen.</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>Die fehlende Funktion ist {symbol}.</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>Dieses Projekt braucht ein neueres CUDA-Toolkit</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>Das vom Build gefundene CUDA-Toolkit ist älter, als das Projekt erlaubt. Es zählt der Compiler des Toolkits, nvcc, nicht die Version, die PyTorch oder nvidia-smi anzeigt.</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>Das Projekt braucht CUDA {neededCuda} oder neuer.</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>Ein neueres PyTorch allein ändert das Toolkit nicht.</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>Ihr CUDA-Toolkit ist zu alt für dieses Visual Studio</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>Microsofts C++-Bibliothek prüft die CUDA-Version und lehnt diese ab. Sie brauchen ein neueres CUDA-Toolkit oder einen älteren Microsoft-Compiler. Beides lässt sich neben dem Vorhandenen installieren.</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>MSVC {msvc} braucht CUDA {neededCuda} oder neuer.</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>Die Option -allow-unsupported-compiler allein schaltet diese Prüfung nicht ab.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>Das CUDA-Toolkit passt nicht zu Ihrem PyTorch</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch wurde mit einer CUDA-Version erstellt, und der Build fand das CUDA-Toolkit einer anderen. Die erste Zahl muss bei beiden gleich sein. Mehrere Toolkits lassen sich nebeneinander installieren.</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch wurde mit CUDA {torchCuda} erstellt; der Build verwendete CUDA {cuda}.</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>Die Prüfung aus den PyTorch-Dateien zu löschen ergibt ein Paket, das später abstürzen kann.</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>Die CUDA-Version, die nvidia-smi zeigt, gehört zum Treiber, nicht zum Toolkit.</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio kennt CUDA nicht</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>Dieses Projekt baut über Visual Studio, das einige Dateien aus dem CUDA-Toolkit braucht. Sie fehlen, wenn Visual Studio nach CUDA installiert wurde oder Sie nur die Build Tools haben.</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>CUDA_PATH oder CMAKE_CUDA_COMPILER zu setzen fügt diese Dateien nicht hinzu.</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>Das Projekt verlangt eine zu alte C++-Version</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>Die Build-Einstellungen des Projekts nennen eine ältere Version der Sprache C++, als der Code braucht. Das passiert meist, wenn PyTorch neuer ist als das Projekt. In der Regel genügt es, diese eine Einstellung anzuheben.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++17.</source>
        <translation>PyTorch {torch} braucht C++17.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++20.</source>
        <translation>PyTorch {torch} braucht C++20.</translation>
    </message>
    <message>
        <source>Changing the language version in Visual Studio's own window does not reach this build.</source>
        <translation>Die Sprachversion im Fenster von Visual Studio zu ändern wirkt nicht auf diesen Build.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>Es war kein Platz mehr, um eine Datei zu schreiben. Builds nutzen auch den temporären Ordner und den Download-Cache, die meist auf dem Systemlaufwerk liegen, auch wenn Ihr Projekt woanders liegt.</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>PyTorch verlangt in diesem Fenster eine weitere Einstellung</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>Sie haben den Build in einem Befehlsfenster von Visual Studio gestartet. PyTorch bricht dann ab, wenn die Variable DISTUTILS_USE_SDK nicht 1 ist. Nichts ist kaputt.</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>Sie für ganz Windows zu setzen lässt Builds in gewöhnlichen Fenstern scheitern.</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>In PowerShell bewirkt "set" nichts: Schreiben Sie $env:DISTUTILS_USE_SDK=1.</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>Eine Bibliothek wurde gefunden, konnte aber nicht starten</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows fand die Bibliothek, aber ihr Start schlug fehl. Meist liegt es an einer veralteten Visual C++-Runtime von Microsoft, die sich kostenlos und schnell aktualisieren lässt.</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>Dasselbe PyTorch oder seine CPU-Version neu zu installieren hilft nicht.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>Eine Bibliothek, die das Paket braucht, fehlt</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>Das Paket ist installiert, aber eine Bibliotheksdatei, die es braucht, ließ sich nicht laden. Oft wurde es für eine andere CUDA- oder PyTorch-Version als Ihre gebaut, oder ein Teil des Systems fehlt.</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>Es wurde für CUDA {builtFor} gebaut, und Ihr torch hat CUDA {torchCuda}.</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} gehört zu CUDA {builtFor}.</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} gehört zu cuDNN {builtFor}.</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} gehört zu Microsofts Visual C++-Runtime.</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} gehört zum NVIDIA-Treiber.</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>Es braucht die Bibliotheken von FFmpeg.</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>Es fehlt: {library}.</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>Es braucht {symbol}, und das ist neuer als die geladene Systembibliothek.</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>PyTorch {torch} für Windows fehlt eine eigene Bibliothek. Version 2.4.1 behebt das.</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>Laden Sie nie einzelne DLL-Dateien von einer Website nach System32. Sie können Schadsoftware enthalten.</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>Eine andere Version einer Bibliothek wurde geladen</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>Das Paket hat eine benötigte Bibliothek gefunden, aber in einer Version, der eine Funktion fehlt. Meist hat ein anderes Programm oder Paket eine eigene Kopie mitgebracht, und die wird zuerst gefunden.</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>Ihr NVIDIA-Treiber ist zu alt</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>Das Programm wurde mit einer neueren CUDA-Version gebaut, als Ihr Grafiktreiber kennt. Das Treiberupdate ist kostenlos, und Sie müssen nicht neu bauen.</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>Ihr Treiber hat die Version {driver}.</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>CUDA {torchCuda} braucht Treiber 580 oder neuer.</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>Nur ein neueres CUDA-Toolkit zu installieren macht es schlimmer.</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>Microsofts C++-Bibliothek verlangt eine Bestätigung</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Microsoft hat einmal korrigiert, wie manche Daten im Speicher liegen, und die Bibliothek bricht ab, bis der Build die korrigierte Anordnung bestätigt. Eine Compilereinstellung erledigt das.</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>Eine Datei wird verwendet oder ist geschützt</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>Eine Datei ließ sich nicht schreiben oder ersetzen. Meist hat ein laufendes Programm sie geöffnet, etwa ComfyUI oder ein anderes Python. Andernfalls dürfen Sie den Ordner nicht ändern.</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>Weder --user noch „Als Administrator ausführen“ gibt eine verwendete Datei frei. Schalten Sie Ihren Virenschutz nicht ab.</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>Das Projekt nutzt Compilereinstellungen für Linux</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>Das Projekt übergibt Einstellungen, die nur Compiler für Linux verstehen, und der Microsoft-Compiler bricht dabei ab. Die meisten steuern nur Warnungen und können entfallen.</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>Visual Studio neu zu installieren oder CMake zu aktualisieren hilft nicht.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>Ihr C++-Compiler ist zu neu für dieses CUDA-Toolkit</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>Jedes CUDA-Toolkit arbeitet nur mit den Compilern, die es bei seinem Erscheinen gab. Sie brauchen ein neueres Toolkit oder einen älteren Compiler. Beides lässt sich neben dem Vorhandenen installieren.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>Dieses CUDA-Toolkit akzeptiert gcc bis Version {maxGcc}.</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>host_config.h zu ändern führt nur zu schwierigeren Fehlern.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>Ihr C++-Compiler ist zu alt</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>PyTorch oder CUDA braucht einen neueren Compiler als den, den der Build gefunden hat. Ein neuerer lässt sich daneben installieren.</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>Dieses PyTorch braucht gcc {minGcc} oder neuer.</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>Ein Update ist mit Änderungen an den Programmdateien kollidiert</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git konnte die neue Version nicht mit Dateien zusammenführen, die hier geändert wurden. Das Update ist auf halbem Weg stehen geblieben oder hat seine Markierungen im Code hinterlassen.</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>Dieser Code braucht eine neuere Grafikkartengeneration</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>Das Projekt nutzt eine Funktion, die älteren Grafikkarten fehlt, etwa bf16- oder fp8-Zahlen. Entweder gehört Ihre Karte dazu, oder der Build schloss alte Karten ein, die Sie nicht brauchen.</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>Der Code braucht die Generation sm_{neededArchitecture} oder neuer.</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>Ihre {gpuName} gehört zur Generation {gpu}.</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>Triton, CUDA oder die Build Tools neu zu installieren gibt der Karte keine neue Funktion.</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>Der Build verwendete den 32-Bit-Compiler</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>PyTorch und CUDA brauchen den 64-Bit-Compiler. Die gewöhnliche „Developer-Eingabeaufforderung“ (Developer Command Prompt) von Visual Studio wählt den 32-Bit-Compiler, ebenso ein 32-Bit-Python.</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>Das Ausführen als Administrator ändert nicht, welcher Compiler verwendet wird.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>Es ist kein C++-Compiler installiert</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>Dieses Paket muss kompiliert werden, und unter Linux braucht es dafür die Compiler gcc und g++. Sie sind kostenlos und kommen aus der Paketverwaltung Ihres Systems.</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>Diese Jittor-Version lässt sich nicht mit dem Microsoft-Compiler kompilieren</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>Seit Version 1.3.9 enthält Jittor Code, den nur Compiler für Linux akzeptieren. Ältere Jittor-Versionen haben ihn nicht. An Ihrem Python und CUDA liegt es nicht.</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Jittor 1.3.8.5 braucht eventuell auch ein NumPy vor Version 2.</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>Jittor zu aktualisieren, seinen Cache zu leeren oder data.cc zu ändern hilft nicht: Die Datei wird jedes Mal neu geschrieben.</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>Der eigentliche Fehler steht nicht in diesem Teil des Protokolls</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>Diese Zeilen sagen nicht, warum der Build fehlschlug. Der Grund steht meist weit vor dem Ende: Kopieren Sie von der ersten Zeile mit "FAILED:" oder "error" bis zur letzten Zeile, oder besser alles. Zeigt das Fenster es nicht mehr, führen Sie den Befehl erneut aus, mit -v &gt; build.log 2&gt;&amp;1 am Ende, und öffnen Sie build.log.</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>Der Code erwartet, dass "long" so groß ist wie unter Linux</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>Der Zahlentyp "long" fasst unter Linux 64 Bit, unter Windows aber nur 32, und passt hier deshalb nicht zu den Tensoren von PyTorch. "int64_t" funktioniert auf beiden Systemen.</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>Es fehlt keine .lib-Datei, und keine Compilereinstellung behebt das.</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch hat das Laden einer Modelldatei abgelehnt</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>Seit Version 2.6 lädt PyTorch aus einer Modelldatei nur reine Gewichte, weil alles andere darin Code ausführen kann. Viele ältere Dateien enthalten mehr, und ältere Programme rechnen nicht mit der Ablehnung.</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python hat eine andere Datei gleichen Namens geladen</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>Zwei Dateien oder Ordner haben denselben Namen, und Python hat die falsche Wahl getroffen. Das passiert bei häufigen Namen wie utils oder wenn ein Skript wie ein Paket heißt.</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>Der Name ist {name}.</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>Der Microsoft-Compiler meldet die falsche C++-Version</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>Ohne andere Anweisung behauptet der Microsoft-Compiler, nur das C++ von 1998 zu kennen. Eine Bibliothek in diesem Projekt glaubt das und lässt nötige Teile weg. Eine Compilereinstellung korrigiert das.</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>Nur /std: anzuheben ändert nichts.</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>Der Compiler startete ohne seine Einstellungen</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>Der Microsoft-Compiler lief, wusste aber nicht, wo seine eigenen Dateien liegen. Das passiert, wenn cl.exe in einem gewöhnlichen Befehlsfenster gestartet wird oder INCLUDE oder LIB von Hand gesetzt wurden.</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Eine Einstellung für den Microsoft-Compiler ging an den von NVIDIA</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>Der NVIDIA-Compiler hält eine Einstellung, die mit einem Schrägstrich beginnt, für eine zweite Quelldatei und bricht ab. Sie muss zur Weitergabe an den Microsoft-Compiler markiert werden.</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>Ein Leerzeichen in einem Ordnernamen kann dieselbe Meldung auslösen.</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>Der Code nutzt eine Konstante so, wie es nur unter Linux geht</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>Der Microsoft-Compiler vergisst, dass ein Wert konstant ist, wenn er in einer kleinen inneren Funktion verwendet wird. Diese Werte als static zu markieren löst das und ändert nichts am Verhalten des Codes.</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>Microsofts C++-Compiler ist nicht installiert</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>Dieses Paket muss kompiliert werden, und unter Windows braucht es dafür Microsofts kostenlose C++ Build Tools. Visual Studio allein genügt nicht: Der Teil „Desktopentwicklung mit C++“ muss angehakt sein.</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>Das Visual C++ Redistributable und Visual Studio Code enthalten keinen Compiler.</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>Ihr Visual Studio ist zu neu für dieses CUDA-Toolkit</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>Jedes CUDA-Toolkit arbeitet nur mit den Microsoft-Compilern, die es bei seinem Erscheinen gab. Schon ein Update von Visual Studio 2022 kann zu neu sein. Ein älterer Compiler lässt sich neben dem vorhandenen installieren.</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} akzeptiert MSVC bis {cudaMaxMsvc}; Sie haben {msvc}.</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>Die Jahreszahlen in der Meldung täuschen: CUDA vor 12.4 nennt Visual Studio 2022, lehnt aber dessen spätere Updates ab.</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>Ihr C++-Compiler von Microsoft ist zu alt</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch oder CUDA nutzt C++-Funktionen, die dieser Compiler noch nicht kennt. Ein neuerer lässt sich daneben installieren.</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>Der Build verwendete MSVC {msvc}.</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>Dieser Build braucht C++20, was CUDA nur mit Visual Studio 2022 oder neuer erlaubt. Ein Update von Visual Studio 2019 hilft nicht.</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>CUDA {cuda} braucht MSVC {cudaMinMsvc} oder neuer.</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>Der Code steckt einen großen Zahlentyp in einen kleineren</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>Der Code wandelt eine Zahl in einen kleineren Typ um, ohne es anzugeben. Compiler für Linux lassen das durchgehen, der von Microsoft nicht. Die Zeile braucht eine kleine Änderung.</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>Eine PyTorch-Datei wurde geändert, daher wird nichts kompiliert</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>Ein verbreiteter Tipp rät, in der cpp_extension.py von PyTorch ['ninja', '-v'] in ['ninja', '--version'] zu ändern, und dieses Protokoll sieht danach aus. Ninja gibt dann nur seine Version aus. Machen Sie die Änderung rückgängig und bauen Sie erneut, um den eigentlichen Fehler zu sehen.</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>Das Build-Werkzeug Ninja wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja ist ein kleines Programm, das den Compiler aufruft. Es ist nicht installiert oder liegt in Pythons Ordner Scripts, wo der Build nicht sucht.</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>ninja neu zu installieren hilft nicht, solange sein Ordner in PATH fehlt.</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>Der Build konnte keine Grafikkarte sehen</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>Der Build fragt Ihre Grafikkarte nach ihrer Generation und bekam keine Antwort. Oft ist die reine CPU-Version von PyTorch installiert, oder der NVIDIA-Treiber fehlt. Sie können die Generation auch selbst angeben.</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>Das Programm hat keinen Code für Ihre Grafikkarte</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>Code für die Grafikkarte wird für bestimmte Kartengenerationen gebaut, und Ihre ist nicht dabei. Kommt der Fehler von einer Erweiterung, bauen Sie diese für Ihre Karte neu. Kommt er von PyTorch selbst, brauchen Sie ein anderes PyTorch.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>Ihre {gpuName} braucht PyTorch 2.7 oder neuer, gebaut für CUDA 12.8 oder neuer.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>Ihre {gpuName} braucht ein PyTorch, das für CUDA 12.6 oder älter gebaut ist.</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>Die Hinweise der Meldung selbst, CUDA_LAUNCH_BLOCKING und TORCH_USE_CUDA_DSA, helfen nicht. Ein neueres CUDA-Toolkit allein auch nicht.</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>Dieses Paket gibt es nicht für Windows</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>Das Projekt verlangt ein Paket, das seine Entwickler nur für Linux veröffentlichen. Meist ist es Triton, das es unter anderem Namen auch für Windows gibt. Andere kann man oft weglassen.</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>Es fehlt: {linuxPackage}.</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>Eine andere Python-Version oder --pre hilft nicht.</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>Wheels von Download-Links Fremder können alles Mögliche enthalten.</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>Ein Paket wurde für ein anderes NumPy gebaut</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>Ein kompiliertes Paket passt nicht zur installierten NumPy-Version. Meist wurde es für NumPy 1 gebaut, und Sie haben jetzt NumPy 2. Kehren Sie zu NumPy 1 zurück oder bauen Sie das Paket neu.</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>NumPy 1 gibt es nicht für Python {python}, daher muss das Paket neu gebaut oder aktualisiert werden.</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>Eine Neuinstallation ohne --no-cache-dir bringt denselben alten Build zurück.</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>Der Build findet die Header von NumPy nicht</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>Das Projekt verwendet NumPy aus C oder C++, sagt dem Compiler aber nicht, wo dessen Dateien liegen. Zwei Zeilen in setup.py beheben das.</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>Diese CUDA-Version liest einen Header aus PyTorch falsch</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>Unter Windows können CUDA 11.5 und 11.6 pybind11 nicht kompilieren, eine Hilfsbibliothek in PyTorch. Das ist ein Fehler im NVIDIA-Compiler. Eine andere CUDA-Version oder die Änderung einer Zeile umgeht ihn.</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python importiert eine andere Kopie des Pakets</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>Eine Datei aus einer früheren Installation oder aus einem Quellordner heißt wie eines der Module des Pakets. Python findet diese Datei zuerst, daher würde der installierte Code nie ausgeführt.</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>Diese Version hat keine fertige Datei für Ihr Python</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>Dieses Paket kommt normalerweise fertig gebaut. Die verlangte Version hat keine solche Datei für Ihr Python, meist weil sie älter ist. Deshalb hat pip versucht, sie zu kompilieren. Mit einer neueren Version oder einem älteren Python ist kein Compiler nötig.</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>Das Paket ist {pinned}.</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>Compiler zu installieren reicht selten, denn alter Code lässt sich für ein neues Python oft nicht kompilieren.</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>Zwei Kopien der OpenMP-Bibliothek stören einander</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>Mit OpenMP kann ein Programm alle Kerne des Prozessors nutzen. Mehrere Pakete und Programme bringen eine eigene Kopie davon mit, und hier steht eine der anderen im Weg. Nichts muss neu gebaut werden.</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>Eine ältere Kopie wird zuerst geladen. Ihr fehlt {symbol}.</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>CUDA 13 und der Microsoft-Compiler sind sich bei diesem Code uneins</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13 legt manche Daten nach strengeren Regeln im Speicher ab, und der Microsoft-Compiler kann sie so nicht an eine Funktion übergeben. Das betrifft Code für die neuesten Grafikkarten. CUDA 12.8 und 12.9 haben diese Regel nicht.</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>Ohne die Ausrichtung im Header klappt zwar das Kompilieren, aber das Programm scheitert dann mit "misaligned address".</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>Ein installiertes Paket ist unvollständig oder durcheinandergeraten</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>Einige seiner Dateien fehlen oder gehören zu einer anderen Version. Das passiert, wenn eine Installation unterbrochen wird oder läuft, während das Programm geöffnet ist. Eine saubere Neuinstallation dieses einen Pakets behebt das.</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip fand keine passende Version eines Pakets</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>Das Projekt verlangt ein Paket oder eine Version, die es für dieses Python und System nicht gibt. Meist ist Ihr Python neuer oder älter, als das Projekt erwartet. PyTorch-Versionen, die auf +cu enden, gibt es nur auf der Download-Seite von PyTorch.</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>Es fehlt: {requirement}.</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows hat zu wenig Arbeitsspeicher, um PyTorch zu laden</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>Die Bibliotheken von PyTorch reservieren in jedem Prozess, der sie lädt, mehrere Gigabyte. Ihr Arbeitsspeicher und die Auslagerungsdatei, die Windows als Reserve nutzt, reichten nicht.</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>Ein Ordnername enthält ein Leer- oder Sonderzeichen</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>Manche Build-Werkzeuge trennen einen Pfad am Leerzeichen oder verstümmeln Buchstaben außer A bis Z und finden dann ihre Dateien nicht. Ein Ordner mit einfachem Namen vermeidet das.</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>Hier ist es der Ordner des CUDA-Toolkits, in dem nvcc {toolkitHeader} nicht findet. Verschieben Sie das Toolkit in einen Ordner wie C:\CUDA.</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>Benennen Sie Ihren Windows-Benutzerordner nicht um: Das kann Ihr Konto beschädigen.</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>Ein Dateipfad ist zu lang für Windows</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>Viele Windows-Programme kommen mit Pfaden über 260 Zeichen nicht zurecht, und ein Build erzeugt tief verschachtelte Ordner. Ein Ordner mit kurzem Namen vermeidet das.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>Lange Pfade in Windows einzuschalten genügt allein nicht: Der Compiler und ninja können trotzdem scheitern.</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>Der Code wurde nur für Linux geschrieben</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>Das Projekt nutzt Namen oder Dateien, die es unter Linux gibt, aber nicht unter Windows. Kleine Unterschiede in der Schreibweise lassen sich automatisch korrigieren. Fehlt ein ganzer Linux-Header, braucht das Projekt eine Windows-Version.</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>Es fehlt: {unixName}.</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>Eine leere oder aus Linux kopierte unistd.h verschiebt den Fehler meist nur.</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>Ein benötigtes Programm wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>Der Code startet ein separates Programm, zum Beispiel FFmpeg für Ton und Video. Dieses Programm ist nicht installiert, oder sein Ordner steht nicht in PATH.</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>„pip install ffmpeg“ installiert das Programm nicht.</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>Das installierte Paket ist ein anderes Projekt gleichen Namens</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>Jeder kann ein Paket unter einem freien Namen veröffentlichen, und pip kann nicht wissen, welches Projekt Sie meinten. Dem installierten fehlt, was dieses Programm verwendet. Entfernen Sie es und installieren Sie das richtige.</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>Wenn Sie es mit pip aktualisieren oder neu installieren, kommt dasselbe falsche Paket zurück.</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>Das Python dieses Programms startet nicht</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>Seine Umgebung verweist auf ein Python, das verschoben, entfernt oder nie installiert wurde. Das Programm selbst ist noch gar nicht gelaufen.</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>Diesem Python fehlen die Dateien zum Kompilieren</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>Zum Kompilieren für Python sind dessen Headerdateien nötig, etwa Python.h. Das kleine Python in portablen Programmen kommt ohne sie, und unter Linux sind sie ein eigenes Paket. Sie lassen sich nachrüsten.</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>Die Dateien müssen zu Python {python} gehören.</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>Dateien aus einer anderen Python-Version ergeben ein Paket, das abstürzt.</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>Pythons Linkbibliothek wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>Der letzte Schritt des Builds braucht eine Datei wie python312.lib aus Pythons Ordner libs. Portable Pythons kommen ohne sie, und in einer virtuellen Umgebung sucht ein älteres PyTorch an der falschen Stelle.</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib gehört zu einem Debug- oder Free-Threaded-Python. Bauen Sie im Release-Modus mit einem gewöhnlichen Python.</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>Ihr Python ist zu neu für dieses Projekt</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>Das Projekt oder eines seiner Pakete braucht etwas, das in neueren Python-Versionen entfernt oder geändert wurde. Manchmal bringt ein kleines Paket es zurück. Sonst brauchen Sie eine neuere Version dieses Codes oder ein älteres Python.</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>Es fehlt: {dropped}.</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>Ihr Python ist zu alt für dieses Projekt</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>Das Projekt verwendet etwas, das erst nach Ihrer Version zu Python hinzukam. Sie brauchen ein neueres Python oder eine ältere Version des Projekts.</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>Ein Update von pip oder den Paketen ändert die Python-Version nicht.</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>Zwei Pakete verlangen Versionen, die einander ausschließen</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>Ein Paket braucht eine Version, die ein anderes verbietet. Deshalb hat das Installationsprogramm angehalten, bevor es etwas geändert hat. Die Meldung nennt beide. Eine der beiden Forderungen muss weichen.</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>CUDA kann floor und ceil mit diesem Compiler nicht nutzen</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Ein Update von Visual Studio 2019 hat diese Funktionen so geändert, dass CUDA sie nicht auf der Grafikkarte ausführen kann. Viele Projekte umgehen das inzwischen. Sonst hilft eine kleine Änderung.</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>Ein benötigtes Modul ist nicht installiert</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>Der Code verlangt ein Python-Modul, das dieses Python nicht hat. Das kommt oft vor, und nichts ist beschädigt. Fügen Sie das Fehlende hinzu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>Das fehlende Paket ist {package}.</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about} ist ein kompiliertes Paket und muss daher zu Ihrem PyTorch passen. Torchwright sucht zuerst nach einem fertigen Build.</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>{module} sieht aus wie ein zu kompilierender Teil des Projekts, der nie gebaut wurde.</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>„pip install“ mit dem Namen aus der Fehlermeldung kann das Paket eines Fremden holen oder es in ein anderes Python installieren.</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>Ihre Version von setuptools passt nicht zu diesem Build</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools ist das Python-Paket, das Builds ausführt. Neue Versionen streichen Dinge, die ein älteres PyTorch oder Projekt noch nutzt, und sehr alte scheitern mit einem neuen Python. Eine andere Version löst das.</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>Sie haben setuptools {setuptools}.</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>Es zu wechseln genügt nicht, solange pip in seinem eigenen temporären Python baut: Ergänzen Sie --no-build-isolation.</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>Der Compiler brach ohne Begründung ab</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>Der Compiler scheiterte ohne Meldung, daher steht der Grund nicht im Protokoll. Oft konnte er nicht starten oder ist abgestürzt. Diesen einen Schritt einzeln zu wiederholen zeigt meist mehr.</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>Wer in PyTorch ['ninja', '-v'] in ['ninja', '--version'] ändert, kompiliert nichts mehr, und jeder spätere Build scheitert.</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>Der Compiler liest Sonderzeichen im Quellcode falsch</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>Die Quelldateien sind als UTF-8 gespeichert, aber der Compiler liest sie in der älteren Codierung Ihrer Windows-Sprache. Dabei verschluckt er ein Anführungszeichen oder einen Zeilenumbruch. Eine Compilereinstellung korrigiert das.</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>Die Option /wd4819 verbirgt nur den Hinweis. Die Sprache von Windows müssen Sie nicht ändern.</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>Ein Download ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>Der Build konnte das Projekt oder eines seiner Pakete nicht holen. Die Adresse ist vielleicht vertippt oder privat, oder es lag an der Verbindung, einem Proxy oder einer Firewall.</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>Ohne Zertifikatsprüfung können andere manipulieren, was Sie installieren.</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>Die Lock-Datei des Projekts passt nicht</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>Eine Lock-Datei listet genau auf, welche Dateien zu installieren sind. Diese ist veraltet oder wurde für eine andere Art von Computer erstellt. Sie lässt sich neu erstellen.</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>{locked} selbst gibt es für Windows und Linux. Lassen Sie es nicht weg.</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>Im Code fehlt eine include-Zeile</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>Der Code verwendet einen Standardnamen, ohne dessen Header einzubinden. Ältere Compiler und CUDA-Versionen banden ihn zufällig trotzdem ein. Eine zusätzliche Zeile behebt das.</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>Ein Befehl hat die angegebene Datei nicht gefunden</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>Er wurde in einem anderen Ordner ausgeführt, als die Anleitung vorsieht, oder ein Pfad in seinen Einstellungen ist falsch.</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>Teile des Quellcodes wurden nicht heruntergeladen</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>Ein Teil des Projektcodes liegt in anderen Repositorys, sogenannten Submodulen. Ein ZIP-Download oder ein einfaches "git clone" lässt deren Ordner leer. Sie müssen nur geholt werden.</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>"git submodule update" bewirkt ohne --init nichts und funktioniert nicht in einem Ordner aus einer ZIP-Datei.</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows konnte einen Link nicht erstellen</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>Das Programm wollte einen symbolischen Link erstellen, eine unter Linux übliche Art von Verknüpfung. Windows erlaubt das nur mit einer besonderen Einstellung, und manche Installationsskripte machen dabei Fehler. Es liegt nicht an einer geöffneten Datei.</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>Das Paket wurde für ein anderes PyTorch gebaut</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>Ein kompiliertes Paket läuft nur mit der PyTorch-Version, für die es gebaut wurde. Dieses wurde für eine andere gebaut, was nach einem Update oft vorkommt. Es muss neu gebaut oder durch ein passendes ersetzt werden.</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>Sie haben PyTorch {torch}.</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>Das Paket mit "pip install -U" zu aktualisieren kann Ihr PyTorch ersetzen und andere Pakete unbrauchbar machen.</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>Das Projekt nutzt Teile von PyTorch, die es nicht mehr gibt</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>Dieser Code wurde für ein älteres PyTorch geschrieben und nutzt Namen, die inzwischen entfernt wurden. Gängige lassen sich automatisch umbenennen. Sonst brauchen Sie eine neuere Version des Projekts.</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>Ein älteres PyTorch kann auch funktionieren, aber keine neueren Grafikkarten nutzen.</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>Ihr PyTorch kennt diese Grafikkarte nicht</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>PyTorch hat eine Liste der Grafikkartengenerationen, für die es bauen kann, und die verlangte steht nicht darauf. Die Karte ist neuer als Ihr PyTorch, oder TORCH_CUDA_ARCH_LIST enthält einen Tippfehler.</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} kennt die Generation {architecture} nicht.</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>Ein neueres CUDA-Toolkit allein hilft nicht, denn die Liste steckt in PyTorch.</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>PyTorch hat sich seit dem Build dieser Pakete geändert</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>Ein kompiliertes Paket läuft nur mit dem PyTorch, für das es gebaut wurde. Bauen Sie die Pakete neu oder kehren Sie zu Ihrem früheren PyTorch zurück.</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>Ihr PyTorch unterstützt keine Grafikkarten</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch gibt es als reine CPU-Version und als CUDA-Versionen, und dieses Python hat die CPU-Version. Unter Windows liefert ein einfaches "pip install torch" genau diese, manchmal nebenbei beim Installieren von etwas anderem.</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>Das CUDA-Toolkit zu installieren oder CUDA_HOME zu setzen ändert nicht, welches PyTorch Sie haben.</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>Der Build sieht PyTorch nicht</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>Dieses Paket braucht PyTorch schon beim Bauen. Normalerweise baut pip in einem leeren, temporären Python, in dem Ihr PyTorch unsichtbar ist. Vielleicht ist PyTorch in diesem Python auch noch nicht installiert.</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>Hier wurde nichts gebaut: Das Programm wurde mit einem Python gestartet, das kein PyTorch hat.</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>PyTorch erneut zu installieren hilft nicht, solange pip es vor dem Build verbirgt.</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>Unter Windows liefert ein einfaches "pip install torch" die Version ohne Grafikkartenunterstützung.</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>Ihr PyTorch ist zu alt für dieses Projekt</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>Das Projekt nutzt etwas, das erst nach Ihrer Version zu PyTorch kam. Sie brauchen ein neueres PyTorch oder eine ältere Version des Projekts.</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>Ein einfaches "pip install -U torch" liefert unter Windows die Version ohne Grafikkartenunterstützung.</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>Triton fehlt oder hat die falsche Version</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton kompiliert Code für die Grafikkarte, während ein Programm läuft. Jede PyTorch-Version arbeitet mit einer bestimmten Triton-Version, und ältere Pakete brauchen eventuell eine ältere.</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>In neueren Triton-Versionen gibt es triton.{removed} nicht. Aktualisieren Sie das Paket, das es verlangt.</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>Dieses Triton ist älter als CUDA {newCuda}. Ein neueres PyTorch arbeitet mit einem neueren Triton.</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>Dieses Triton ist älter als Ihre Grafikkarte.</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>Ein Teil des kompilierten Pakets fehlt</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>Die kompilierte Datei ruft eine Funktion auf, die weder in ihr noch in ihren Bibliotheken steckt. Oft sind Dateien eines früheren Builds hineingeraten, oder der Build hat eine Quelldatei oder Bibliothek ausgelassen.</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>Dieser Fehler ist unbekannt</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright kennt diesen Fehlschlag noch nicht. Es zählt der erste Fehler: Spätere folgen meist aus ihm. Suchen Sie im Web danach oder zeigen Sie den Autoren des Pakets das ganze Protokoll.</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Das Startskript von Visual Studio ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>Ein Skript von Visual Studio bereitet den Compiler vor und brach mit einem Fehler ab. Meist ist die Variable PATH zu lang geworden oder enthält einen fehlerhaften Eintrag, oder das Skript lief mehrmals im selben Fenster.</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>Der Wechsel zu PowerShell hilft nicht, denn das Skript läuft immer in cmd.</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>Die genannte Datei ist nicht in diesem Ordner</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip sucht die Datei in dem Ordner, in dem der Befehl ausgeführt wird, und dort ist sie nicht. Sie liegt in einem anderen Ordner, heißt etwas anders oder wurde noch nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>Diese Wheel-Datei ist für ein anderes Python gemacht</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>Der Name eines Wheels sagt, wozu es passt: cp312 heißt Python 3.12 und win_amd64 heißt 64-Bit-Windows. Dieses passt nicht zu dem Python, mit dem pip lief.</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>Es wurde für Python 3.{builtFor} gebaut.</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>Nach dem Umbenennen nimmt pip die Datei zwar an, aber sie lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>Die Versionen von PyTorch und CUDA spielen bei dieser Meldung keine Rolle.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Ein Windows-Header kollidiert mit den Wörtern "min" und "max"</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>Ein Windows-Header ersetzt "min" und "max" durch eigenen Code, woran Standard-C++ mit diesen Namen scheitert. Eine Compilereinstellung schaltet das ab.</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>Die Warnung C4003 auszublenden beseitigt den Fehler nicht.</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>Das Windows SDK fehlt</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>Der Compiler ist da, aber die Programmierdateien von Windows fehlen. Im Visual Studio Installer haben sie ein eigenes Kästchen namens Windows SDK.</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>rc.exe oder einzelne Header in den Compilerordner zu kopieren verdeckt das Problem nur.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Ein Windows-Header kollidiert mit dem Wort "small"</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>Ein Windows-Header ersetzt das Wort "small" überall durch "char". Ein Header von PyTorch oder CUDA nutzt dieses Wort als Namen und lässt sich so nicht mehr kompilieren. Mit Ihrem Computer ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>PyTorch {torch} hat diesen Konflikt. Version 2.12 hat ihn beseitigt.</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>Die Header von CUDA {cuda} haben diesen Konflikt. CUDA 12 hat ihn beseitigt.</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>Die Option -Usmall kann nicht wirken, weil Windows das Wort erst später definiert.</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>Das Paket ist in einem anderen Python gelandet</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>Ein PC kann mehrere Pythons haben, und ein einfacher pip-Befehl nimmt das erste, das er findet. Eine Anwendung sieht nur die Pakete in ihrem eigenen.</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>Das Paket läuft, rechnet aber falsch</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>Das Paket wurde gebaut und lässt sich laden, aber ein kleiner Test lieferte ein falsches Ergebnis. Verlassen Sie sich noch nicht darauf. Ein frischer Build oder eine andere CUDA- oder Projektversion kann das beheben.</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>Installieren Sie das aktuelle Visual C++ Redistributable.</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>Liest Quelldateien als UTF-8 statt in der Codepage dieses Systems.</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>Überspringt eine Prüfung in torch, die an der übersetzten Begrüßung des Compilers scheitert.</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>Größere kompilierte Dateien erlauben</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>Ergänzt für diesen Build die Compilereinstellung /bigobj.</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>Ein weiterer Build</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>Bauen Sie im selben Fenster erneut.</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>CUDA-Dateien in Visual Studio kopieren</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>Fügt die vier Dateien hinzu, mit denen Visual Studio CUDA-Code kompilieren kann.</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 Minuten</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>Öffnen Sie im Ordner des CUDA-Toolkits extras\visual_studio_integration\MSBuildExtensions und kopieren Sie alle Dateien.</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>Öffnen Sie im Ordner von Visual Studio MSBuild\Microsoft\VC, dann den Ordner mit der höchsten Nummer, etwa v170, dann BuildCustomizations. Fügen Sie die Dateien dort ein.</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>Löschen Sie den Ordner build des Projekts und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>Fehlende Umwandlung im Quellcode ergänzen</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>Der Fehler nennt die Datei und die Zeile.</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>Wenige Minuten</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>Öffnen Sie diese Datei an dieser Zeile.</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>Wandeln Sie den Wert in den geschweiften Klammern in den Typ nach "to" (deutsche Meldung: „in“) um: Aus size wird static_cast&lt;int&gt;(size), wenn dieser Typ int ist.</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>Speichern Sie die Datei und bauen Sie erneut aus diesem Ordner.</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>Fehlende include-Zeile im Quellcode ergänzen</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>HEADER</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>Öffnen Sie diese Datei und fügen Sie als erste Zeile ein: #include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>Dem Build sagen, wo NumPy liegt</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>Trägt den Header-Ordner von NumPy in die setup.py des Projekts ein.</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>Ergänzen Sie am Anfang von setup.py: import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>Ergänzen Sie im Aufruf von setup(): include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>Fehlende NVIDIA-Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>Sie lässt sich neben Ihrer vorhandenen Version installieren.</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>10 bis 30 Minuten</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>Wenn ihr Name cudnn enthält, holen Sie diese Version von https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>Sonst installieren Sie das betreffende CUDA Toolkit von https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>Fügen Sie den Ordner mit der Datei zu PATH hinzu (unter Linux zu LD_LIBRARY_PATH).</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>Pythons Header und Importbibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>Ergänzt die Ordner Include und libs, die einem eingebetteten Python fehlen, aus dem offiziellen Paket derselben Version.</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>Etwa 15 MB</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>Laden Sie das Paket für Ihre Python-Version von https://www.nuget.org/packages/python herunter und öffnen Sie es als ZIP-Datei.</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>Kopieren Sie daraus die Ordner tools\include und tools\libs neben Ihre python.exe.</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>Startdatei hinzufügen, die ComfyUI mit SageAttention startet</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>ComfyUI verwendet SageAttention nur, wenn es dazu angewiesen wird. Ihre bisherige Startdatei bleibt unverändert.</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>Wenige Sekunden</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>Kopieren Sie die .bat-Datei, mit der Sie ComfyUI starten, und ergänzen Sie in der Kopie --use-sage-attention hinter main.py.</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>Blockierte Datei freigeben lassen</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>Nur wer diesen Computer verwaltet, kann ändern, was Windows zulässt.</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 Minuten</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>Ohne Smart App Control sind Sie weniger geschützt, und zum Wiedereinschalten kann eine Neuinstallation von Windows nötig sein.</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>Senden Sie den Fehler bei einem Arbeits- oder Schulcomputer an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>Versuchen Sie auf Ihrem eigenen Computer eine andere Version des blockierten Pakets. Vielleicht vertraut Windows dieser.</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>Ein selbst gebautes Paket läuft eventuell nur ohne Smart App Control (intelligente App-Steuerung). Den Schalter finden Sie in Windows-Sicherheit unter „App- &amp; Browsersteuerung“.</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>Beide Kopien laufen lassen</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>Schaltet die Prüfung ab. Das klappt oft, ist aber nicht sicher.</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>Das Programm kann abstürzen oder falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>Führen Sie aus: set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>Starten Sie Ihr Programm aus diesem Terminal.</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>Neuere Version des Pakets zulassen</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>Neuere Versionen gibt es meist für mehr Python-Versionen fertig gebaut.</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>Das Projekt funktioniert mit der neueren Version vielleicht nicht.</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>Entfernen Sie in der requirements.txt des Projekts oder in Ihrem Befehl die Version hinter dem Paketnamen.</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>Wenn ein anderes Paket diese Version verlangt, tun Sie dasselbe für jenes Paket.</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>Installieren Sie erneut.</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>Alle Modelldateien zulassen, wenn Sie ihnen vertrauen</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>Schaltet PyTorchs Prüfung für jede Modelldatei ab, die das Programm lädt, nicht nur für diese. Schalten Sie sie danach wieder ein.</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>Eine solche Datei kann beliebigen Code ausführen. Nehmen Sie lieber eine .safetensors-Datei.</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>Aktualisieren Sie zuerst das Programm oder Node-Paket. Seine Autoren haben das vielleicht schon gelöst.</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>Fahren Sie nur fort, wenn Sie jeder Modelldatei vertrauen, die das Programm lädt. Jede davon könnte Code auf Ihrem Computer ausführen.</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>Führen Sie in einer Eingabeaufforderung aus: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>Starten Sie das Programm aus diesem Fenster.</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>Wenn Sie fertig sind, schließen Sie das Programm und dieses Fenster. Das schaltet die Prüfung wieder ein.</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>Prüfung der Compilerversion abschalten</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>Lässt CUDA und den Compiler zusammenarbeiten, obwohl einer den anderen ablehnt. Ein letzter Ausweg.</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>Der Compiler kann abstürzen oder Code erzeugen, der falsche Ergebnisse liefert.</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>Führen Sie aus: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>Bauen Sie in derselben Eingabeaufforderung erneut.</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>Kopie dieses torch aufbewahren</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch löscht alte Nightly-Builds, und was Sie gebaut haben, läuft eventuell nur mit diesem. Mit einer Kopie kann Torchwright nach einem Update zu ihm zurückkehren.</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>Etwa 3 GB auf dem Datenträger</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>Laden Sie das Wheel dieses torch mit "pip download" herunter und bewahren Sie die Datei auf.</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>Autoren des Projekts fragen</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>Vielleicht hat das schon jemand gelöst oder eine Version erstellt, die bei Ihnen läuft.</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>Suchen Sie auf der Issues-Seite des Projekts nach der Fehlermeldung.</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>Passt nichts, öffnen Sie dort ein neues Issue und hängen Sie den Bericht von Torchwright an.</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>Zur Grafikkarte passende Einstellungen verwenden</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>Die meisten Programme laufen auch ohne die neuesten Funktionen, nur langsamer.</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>Wählen Sie in den Einstellungen des Programms fp16 oder fp32 statt bf16 oder fp8.</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>Schalten Sie torch.compile, FlashAttention und SageAttention ab oder wählen Sie "sdpa" für Attention.</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>Lässt sich das Projekt selbst nicht bauen, suchen Sie in seiner README nach einer Version für ältere Karten.</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>Den kompilierten Teil des Projekts bauen</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>Sein Quellcode liegt dem Projekt bei. Wählen Sie den Ordner mit seiner setup.py, und Torchwright baut ihn.</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>Suchen Sie im Projektordner nach setup.py. Sie liegt oft unter submodules, extensions, lib oder ops.</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>Starten Sie Ihr Python so, mit dem vollständigen Pfad dieses Ordners anstelle von FOLDER: -m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>Mit Torchwright bauen</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright richtet den x64-Compiler, CUDA und ninja für den Build ein und macht ihm Ihr torch sichtbar.</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>Öffnen Sie „x64 Native Tools Command Prompt“ (x64 Native Tools-Eingabeaufforderung) im Startmenü.</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>Führen Sie aus: set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>Setzen Sie CUDA_HOME und CUDA_PATH auf den Ordner des Toolkits und stellen Sie dessen Ordner bin in PATH an den Anfang.</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>Nehmen Sie den Ordner Scripts Ihres Pythons in PATH auf.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>Starten Sie Ihr Python mit: -m pip install --no-build-isolation --no-deps, gefolgt vom Paket.</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>Adresse und Verbindung prüfen</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>Klärt, warum der Download fehlschlug.</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>Öffnen Sie die Adresse aus dem Fehler im Browser. Wird sie nicht gefunden, korrigieren Sie sie; wird eine Anmeldung verlangt, laden Sie das Projekt dort herunter und wählen Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>Klappt es im Browser, aber nicht im Build, prüfen Sie Proxy oder VPN oder versuchen Sie ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>Bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>Den Ordner des Projekts prüfen</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>Das Modul sollte eine der Dateien des Projekts sein. Ein Paket dieses Namens zu installieren, hilft nicht.</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>Starten Sie das Programm aus dem obersten Ordner des Projekts, mit dem Befehl aus seiner README.</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>Wenn der Ordner des Moduls leer ist oder fehlt, holen Sie das Projekt erneut. Führen Sie in einem anderen Ordner dies aus, mit der Adresse des Projekts anstelle von ADDRESS: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>Von Grund auf neu bauen</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>Baut neu für Ihr jetziges torch, ohne Reste früherer Builds.</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>Löschen Sie den Ordner build des Projekts.</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>Installieren Sie es erneut mit pip und ergänzen Sie --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>Von torch und Triton aufbewahrte Kernel löschen</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>Manche Pakete kompilieren sich bei der ersten Verwendung selbst und behalten das Ergebnis auch dann, wenn ein Update es unbrauchbar gemacht hat. Beim nächsten Start kompilieren sie sich neu.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>Schließen Sie ComfyUI und alle anderen Programme, die dieses Python verwenden.</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>Löschen Sie die Ordner .triton\cache in Ihrem Benutzerordner und torch_extensions in %LOCALAPPDATA% (unter Linux in ~/.cache).</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>PyTorch seine eigenen CUDA-Bibliotheken verwenden lassen</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>Ein CUDA-Ordner in LD_LIBRARY_PATH hat bei der Suche Vorrang vor ihnen.</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>Führen Sie im Terminal aus: unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>Programme schließen, die die Datei verwenden</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows kann keine Datei ersetzen, die ein laufendes Programm geladen hat.</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>Beenden Sie im Task-Manager jede verbliebene python.exe.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>Standardkonformen MSVC-Präprozessor verwenden</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>Übergibt /Zc:preprocessor, was neuere CUDA-Header verlangen.</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>Führen Sie aus: set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>Windows-Makro "small" weglassen</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>Definiert WIN32_LEAN_AND_MEAN, damit windows.h den Header mit diesem Makro weglässt.</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>Führen Sie aus: set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>Führen Sie aus: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>Mathematische Konstanten einschalten</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>Definiert _USE_MATH_DEFINES für diesen Build, damit der Compiler Namen wie M_PI kennt.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>Windows-Makros min und max abschalten</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>Definiert NOMINMAX für diesen Build.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>USE_CUDA definieren</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>Lässt den torch-Header den Code überspringen, den nvcc unter Windows nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>Das Paket kann Compiled Autograd nicht nutzen, was ohnehin nur wenige tun.</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>Führen Sie aus: set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>Führen Sie aus: set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>Korrigierte Speicheranordnung bestätigen</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>Definiert _ENABLE_EXTENDED_ALIGNED_STORAGE für diesen Build.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>Links in Windows erlauben</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>Im Entwicklermodus dürfen gewöhnliche Programme Links erstellen.</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>Suchen Sie in den Windows-Einstellungen nach „Entwicklermodus“ und schalten Sie ihn ein.</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>Lange Pfade in Windows und Git erlauben</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>Das hilft Python und Git. Der Compiler braucht eventuell trotzdem einen kurzen Ordnerpfad.</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>Führen Sie aus: git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>Öffnen Sie eine Eingabeaufforderung als Administrator.</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>Führen Sie aus: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>Starten Sie den Computer neu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>Windows mehr Speicherreserve geben</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>Mit einer größeren Auslagerungsdatei kann Windows auf den Datenträger ausweichen, wenn der Arbeitsspeicher ausgeht.</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>32 GB Speicherplatz</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>Schließen Sie Programme, die Sie nicht brauchen. Das kann schon genügen.</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>Drücken Sie Win+R, geben Sie SystemPropertiesPerformance ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>Klicken Sie auf der Registerkarte „Erweitert“ auf „Ändern“ und entfernen Sie oben das Häkchen.</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>Wählen Sie „Benutzerdefinierte Größe“, geben Sie in beide Felder 32000 ein und klicken Sie auf „Festlegen“ und „OK“.</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>Fehlende Submodule holen</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>Lädt die Bibliotheken herunter, die das Projekt in anderen git-Repositorys führt.</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>Je nach Projekt</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>Holen Sie den Quellcode mit git clone, nicht als ZIP-Datei.</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>Führen Sie im Quellcode-Ordner aus: git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>Fertigen Build passend zu Ihrem PyTorch installieren</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>Viele Projekte bieten für jede Kombination aus PyTorch, CUDA und Python eine Datei an.</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>Führen Sie aus: python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>Laden Sie auf der Release-Seite des Projekts die .whl-Datei herunter, deren Name dieselben Versionen enthält.</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>Installieren Sie sie mit: pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>Die Datei finden, die den Namen belegt</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>Nur eine der beiden kann geladen werden, die andere muss also entfernt oder umbenannt werden.</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>Wenn die Fehlermeldung den Pfad einer Ihrer eigenen Dateien zeigt, benennen Sie diese Datei um.</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>Wenn der Pfad in site-packages liegt, deinstallieren Sie dieses Paket, sofern Sie es nicht brauchen.</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>Aktualisieren Sie in ComfyUI das Node-Paket. Hilft das nicht, deaktivieren Sie andere Node-Pakete, bis es lädt.</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>Die andere Kopie der Bibliothek finden</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright kann das Paket lesen und die Kopie nennen, die geladen wird.</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>(Name des Pakets)</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>Führen Sie aus: torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>Wenn diese Kopie zu einem anderen Programm gehört, nehmen Sie ihren Ordner aus PATH (unter Linux aus LD_LIBRARY_PATH).</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>Wenn sie zu einem anderen Python-Paket gehört, aktualisieren Sie dieses Paket.</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>Installieren, was das Projekt auflistet</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>Ein Modul und sein Paket können verschieden heißen. Übernehmen Sie den Namen daher aus dem Projekt, statt ihn zu raten.</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>Suchen Sie das Paket in der README oder requirements.txt des Projekts oder Node-Pakets.</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>Probieren Sie die Installation zuerst mit pips Option --dry-run und brechen Sie ab, wenn torch ersetzt würde. Installieren Sie dann mit dem pip Ihres Python.</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>Mit Grafikkartenunterstützung neu bauen</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>Setzt FORCE_CUDA=1 für diesen Build, woraufhin viele Projekte ihren CUDA-Code einschließen.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>Installieren Sie das Paket erneut mit: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>Speicherplatz freigeben</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>Ein Build braucht mehrere GB, auch auf dem Laufwerk mit dem temporären Ordner.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>Starten Sie Ihr Python mit: -m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>Löschen Sie alte Builds auf der Seite „Speicherplatz“ von Torchwright und leeren Sie den Papierkorb.</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>Saubere Kopie des Codes holen</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>Lädt das Projekt erneut herunter. Den alten Ordner mit Ihren eigenen Änderungen und Commits behalten Sie.</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>Ihre eigenen Änderungen am Code sind in der neuen Kopie nicht enthalten.</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>Um die Adresse des Projekts zu sehen, führen Sie in seinem Ordner aus: git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>Schließen Sie das Programm und verschieben Sie den Ordner des Projekts an einen sicheren Ort.</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>Führen Sie in dem Ordner, in dem er lag, dies aus, mit der Adresse des Projekts anstelle von ADDRESS: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>Geben Sie dem neuen Ordner den Namen des alten. Kopieren Sie hinüber, was Sie hinzugefügt haben, etwa Modelle, Einstellungen, Node-Pakete und den Ordner venv.</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>Werkzeuge holen</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>Lädt herunter, was diesem Build fehlt, und sonst nichts. Administratorrechte sind nicht nötig.</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>Installieren Sie nacheinander, was als fehlend aufgeführt ist.</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>Prüfen Sie Ihr System erneut.</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>pip den vollständigen Pfad der Datei geben</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>Eine heruntergeladene Datei liegt wahrscheinlich in Ihrem Ordner „Downloads“.</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>Suchen Sie die Datei im Explorer. Halten Sie die Umschalttaste gedrückt, klicken Sie mit rechts darauf und wählen Sie „Als Pfad kopieren“.</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>Führen Sie denselben Befehl erneut aus und fügen Sie diesen Pfad anstelle des Namens ein.</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>PyTorch vor anderen Bibliotheken laden</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>Manche Pakete finden ihre Bibliotheken erst, wenn PyTorch geladen ist. Andere bringen alte Kopien mit, die seinen Start verhindern.</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>Öffnen Sie die Python-Datei, die Sie starten.</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>Fügen Sie "import torch" über allen anderen Importen ein und speichern Sie.</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>Eine include-Zeile im Quellcode ändern</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>Die .cu-Dateien brauchen den fehlschlagenden Teil von PyTorch selten.</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>Öffnen Sie jede .cu-Datei, die laut Protokoll fehlschlug, und die Projekt-Header, die sie einbindet.</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>Ersetzen Sie &lt;torch/extension.h&gt; durch &lt;torch/all.h&gt;, außer die Datei enthält PYBIND11_MODULE.</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>Herausfinden, welche Datei fehlt</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright kann das Paket lesen und die Datei nennen.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>Microsoft Build Tools installieren</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>Sie enthalten den C++-Compiler und sind kostenlos.</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>Mehrere GB</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>Laden Sie die Buildtools für Visual Studio 2022 von https://aka.ms/vs/17/release/vs_BuildTools.exe herunter und starten Sie die Datei.</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>Haken Sie „Desktopentwicklung mit C++“ an und installieren Sie es.</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>C++ zu Visual Studio hinzufügen</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>Lässt den Microsoft-Installer den C++-Compiler und das Windows SDK hinzufügen.</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>Nur der Microsoft-Installer kann es wieder entfernen.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>Starten Sie „Visual Studio Installer“ und klicken Sie auf „Ändern“.</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>NVIDIAs Bibliothek cuDNN hinzufügen</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>cuDNN ist ein eigener Download, den dieses Projekt zusätzlich zum CUDA-Toolkit braucht.</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 Minuten</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>Laden Sie das cuDNN-Archiv für Ihre CUDA-Version von developer.nvidia.com/cudnn herunter und entpacken Sie es.</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>Kopieren Sie den Inhalt seiner Ordner bin, include und lib in die gleichnamigen Ordner des CUDA-Toolkits.</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>Englisch zu Visual Studio hinzufügen</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>Der Compiler spricht nur Englisch, wenn sein englisches Sprachpaket installiert ist.</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>Öffnen Sie den Visual Studio Installer und wählen Sie „Ändern“.</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>Haken Sie unter „Sprachpakete“ „Englisch“ an und wählen Sie „Ändern“.</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>Bibliotheken von FFmpeg installieren</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>Das Programm ffmpeg.exe allein reicht nicht.</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>Holen Sie unter Windows einen Build mit „shared“ im Namen, in einer Version, die das Paket unterstützt, über https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>Kopieren Sie die DLL-Dateien aus seinem Ordner bin neben Ihre python.exe.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>Führen Sie unter Ubuntu oder Debian aus: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>Die Version von {name} installieren, die das Programm erwartet</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>Programme nennen meist die Versionen, mit denen sie getestet wurden.</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>Andere Pakete brauchen eventuell die jetzige Version.</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>das Paket</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>(eine funktionierende Version)</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>Nehmen Sie die Version aus der Fehlermeldung oder sonst aus der requirements.txt des Projekts.</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>Installieren Sie {package} mit pip install --no-deps in der Version {version}.</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>C++-Compiler installieren</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>Installiert gcc und g++ mit der Paketverwaltung Ihres Systems.</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>Etwa 250 MB</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>Führen Sie unter Ubuntu oder Debian aus: sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>Führen Sie unter Fedora aus: sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>Fehlendes Hilfsmittel selbst installieren</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>Fügt das Paket oder Programm hinzu, das der Fehler nennt.</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>Bei einem Python-Paket: Suchen Sie den genauen Namen in der README oder requirements.txt des Projekts und installieren Sie es mit pip.</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>Bei einem Programm: Nutzen Sie den Installer des Herstellers: git-scm.com für Git, cmake.org für CMake, rustup.rs für Rust, swig.org für SWIG.</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>Schließen Sie Torchwright oder das Befehlsfenster, öffnen Sie es wieder und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>Python {needed} oder neuer verwenden</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>Mehrere Python-Versionen lassen sich nebeneinander installieren. Ihre bisherige bleibt unverändert.</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>Installieren Sie dieses Python von python.org neben dem vorhandenen und erstellen Sie damit eine neue Umgebung: python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>Installieren Sie das Projekt in dieser Umgebung.</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>Neueres MSVC-Toolset hinzufügen</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>Lässt den Microsoft-Installer Visual Studio und sein Toolset aktualisieren.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>Starten Sie „Visual Studio Installer“ und klicken Sie auf „Aktualisieren“.</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>Ist es älter als Visual Studio 2022, installieren Sie daneben die Buildtools für Visual Studio 2022.</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>ninja installieren</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>Fügt diesem Python das Build-Werkzeug hinzu, das torch verwendet.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>Unter 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>Starten Sie Ihr Python mit: -m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>Älteres MSVC-Toolset hinzufügen</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>Lässt den Microsoft-Installer ein Toolset hinzufügen, das Ihr CUDA-Toolkit akzeptiert. Das vorhandene bleibt.</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>(eine passende Version)</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>Haken Sie unter „Einzelne Komponenten“ die MSVC-x64/x86-Buildtools {toolset} an und installieren Sie sie.</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>{package} installieren</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>Fügt es diesem Python hinzu. Vorhandene Pakete bleiben unverändert.</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>Prüfen Sie den Namen: Ein Paket kann beliebigen Code ausführen.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>Starten Sie Ihr Python mit: -m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>Privates CMake installieren</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>Lädt dieses Build-Werkzeug in Torchwrights eigenen Ordner. Ihr Python bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>Starten Sie Ihr Python mit: -m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>Privates CUDA-Toolkit installieren</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>Lädt die für einen Build nötigen Teile von NVIDIAs Toolkit in Torchwrights eigenen Ordner. Sonst ändert sich nichts am Computer.</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>Etwa 1 GB Download</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>(die Version Ihres torch)</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>Laden Sie CUDA {cudaVersion} hier herunter: https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>Installieren Sie es ohne den Treiber.</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>Privaten C++-Compiler installieren</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>Lädt Microsofts Compiler und ein Windows SDK in Torchwrights eigenen Ordner. Administratorrechte sind nicht nötig, und Visual Studio bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>Privates ninja installieren</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>{program} installieren und in PATH aufnehmen</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>Es ist ein eigenständiges Programm, daher installiert pip es nicht.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>das Programm</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>Installieren Sie es von der Website des Herstellers. Für FFmpeg ist das ffmpeg.org.</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>Fügen Sie den Ordner mit dem Programm zu PATH hinzu.</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>Schließen Sie das Befehlsfenster und Ihr Programm und starten Sie beide neu.</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>Unter Linux Pythons Entwicklungsdateien installieren</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>Installiert Pythons Header mit der Paketverwaltung Ihres Systems.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>Führen Sie unter Ubuntu oder Debian aus: sudo apt install python3-dev (für ein anderes Python mit dessen Version, etwa python3.12-dev)</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>Führen Sie unter Fedora aus: sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>Fehlende Pakete installieren</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>Fügt in einer einzigen Änderung alles hinzu, was das Projekt verlangt und diesem Python fehlt. Ihr torch bleibt unverändert.</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>Wird ein installiertes Paket ersetzt, brauchen andere eventuell seine bisherige Version.</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>Installieren Sie sie mit dem pip Ihres Python. Probieren Sie es zuerst mit --dry-run und brechen Sie ab, wenn torch ersetzt würde.</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>setuptools installieren</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>Fügt diesem Python ein setuptools hinzu, das zu Ihrem torch passt.</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>Etwa 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>Starten Sie Ihr Python mit: -m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>Fehlende Systembibliothek installieren</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>Sie kommt von der Paketverwaltung Ihres Systems, nicht von pip.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>die Datei</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>Suchen Sie auf https://packages.ubuntu.com das Paket, das {library} enthält. Für libGL.so.1 ist es libgl1.</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>Führen Sie dies aus, mit dem Namen dieses Pakets anstelle von NAME: sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>triton-windows installieren</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>Fügt den Windows-Build von Triton hinzu, der zu Ihrem torch passt.</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>Etwa 50 MB</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>Die Version für Ihr torch finden Sie unter https://github.com/woct0rdho/triton-windows</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>Starten Sie Ihr Python mit: -m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>Microsofts Visual C++-Runtime aktualisieren</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>Installiert die aktuelle Version der Microsoft-Bibliotheken, die PyTorch braucht.</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>Etwa 25 MB</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>Laden Sie https://aka.ms/vs/17/release/vc_redist.x64.exe von Microsoft herunter.</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>Starten Sie die Datei und wählen Sie „Installieren“ oder, falls angeboten, „Reparieren“.</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>Windows SDK hinzufügen</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>Lässt den Microsoft-Installer die Header und Bibliotheken von Windows hinzufügen.</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>Haken Sie unter „Einzelne Komponenten“ ein Windows 11 SDK an und installieren Sie es.</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>Nur ein OpenCV behalten</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV gibt es als vier Pakete, die einander überschreiben. Das contrib-Paket enthält alles.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>Starten Sie Ihr Python mit: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>Starten Sie Ihr Python mit: -m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>Nur eine Kopie der OpenMP-Bibliothek behalten</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>Die anderen Kopien werden umbenannt, Sie können das also rückgängig machen.</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>Suchen Sie im Ordner Ihres Python nach {library}.</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>Lassen Sie die Kopie in torch\lib unverändert und hängen Sie an den Namen jeder anderen Kopie .old an.</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>Wenn das Programm danach nicht startet, geben Sie ihnen ihre Namen zurück.</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>pip eine der Versionen wählen lassen</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>Wenn ein Paket keine genaue Version mehr braucht, passen die übrigen oft zusammen.</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>Das Projekt wurde mit der Version, die pip dann wählt, nicht getestet.</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>Suchen Sie das Paket, das die Meldung zweimal mit verschiedenen Versionen nennt.</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>Entfernen Sie in requirements.txt oder in Ihrem Befehl die Version hinter dem Namen dieses Pakets. Lassen Sie die von torch unverändert.</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>torch, torchvision und torchaudio zusammen installieren</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>Diese drei funktionieren nur als Satz aus demselben Release und derselben Quelle.</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>Ändert sich die PyTorch-Version, müssen andere kompilierte Pakete neu gebaut werden.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>Führen Sie "pip list" aus und notieren Sie Ihre Versionen von torch, torchvision und torchaudio.</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>Öffnen Sie https://pytorch.org/get-started/previous-versions/ und suchen Sie Ihre torch- und CUDA-Version.</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>Führen Sie den dort gezeigten Befehl mit dem Python dieser Umgebung aus.</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation>Zeilen, die mit # beginnen, aus dem Makro nehmen</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>Der Compiler von Microsoft erlaubt keine solche Zeile zwischen den Klammern eines Makros. Der Fehler nennt die Datei und die Zeile.</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>Suchen Sie vor der schließenden Klammer des Makros die Zeilen, die mit # beginnen. Löschen Sie ein #pragma. Behalten Sie von einem #if nur den Code für NVIDIA-Karten und Windows.</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>Die andere Kopie aus dem Weg räumen</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>Diese Datei gehört nicht zu diesem Paket. Sie kann von Ihnen selbst oder aus einem anderen Paket stammen, daher lässt Torchwright sie unverändert.</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>Liegt die Datei in site-packages, verschieben Sie sie an einen anderen Ort. Heißt sie __init__.py, verschieben Sie ihren ganzen Ordner.</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>Liegt sie in einem Ihrer eigenen Ordner, entfernen Sie aus den .pth-Dateien in site-packages die Zeile, die diesen Ordner nennt.</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>Ihr vorhandenes Visual Studio angeben</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>Der alte Name steht in Ihrem Befehl, in einem Skript oder in einer Variablen.</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>Suchen Sie den alten Namen. Er steht hinter -G im cmake-Befehl, in CMAKE_ARGS oder im Build-Skript, oder in der Variablen CMAKE_GENERATOR.</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>Ersetzen Sie ihn durch den Namen Ihrer Version: "Visual Studio 16 2019", "Visual Studio 17 2022" oder "Visual Studio 18 2026". Die letzte braucht CMake 4.2 oder neuer.</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>Wenn Sie nicht sicher sind, welche Sie haben, entfernen Sie -G samt Namen und die Variable CMAKE_GENERATOR. CMake wählt dann selbst.</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>Zweite Umgebung erstellen</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>Richtet eine neue Python-Umgebung mit passendem torch ein. Die vorhandene bleibt daneben unverändert.</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>Etwa 3 GB Download</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>Die übrigen Pakete Ihrer Anwendung müssen auch dort installiert werden.</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>(ein passender CUDA-Build)</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>Starten Sie Ihr Python mit: -m venv, gefolgt von einem neuen Ordner.</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>Nehmen Sie den Befehl für torch {version} von https://pytorch.org/get-started/previous-versions/ und führen Sie ihn mit dem Python des neuen Ordners aus.</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>Allocator-Header von torch patchen</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>Benennt den Parameter "small" um, wie in neueren torch-Versionen. Das hilft jedem späteren Build.</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>Ein Update von torch entfernt den Patch.</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>Öffnen Sie torch\include\c10\cuda\CUDACachingAllocator.h.</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>Bewahren Sie eine Kopie der Datei auf.</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>Benennen Sie in StreamSegmentSize an beiden Stellen small in small_ um.</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>Autograd-Header von torch patchen</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>Lässt den Header immer den Code überspringen, den nvcc unter Windows nicht kompilieren kann. Das hilft jedem späteren Build.</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>Öffnen Sie torch\include\torch\csrc\dynamo\compiled_autograd.h.</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>Kürzen Sie in packed_type() die #if-Zeile auf: #if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>torch den C++-Standard wählen lassen</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>Entfernt den älteren C++-Standard des Projekts aus einer Kopie des Quellcodes.</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>Eine automatische Änderung kann eine Stelle übersehen oder eine zu viel ändern.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>Entfernen Sie in setup.py Optionen wie -std=c++14 und /std:c++17.</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>GCC-Warnoptionen entfernen</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>Entfernt Optionen, die MSVC ablehnt, aus einer Kopie des Quellcodes.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>Entfernen Sie in setup.py Optionen wie -Wno-sign-compare und -Wextra.</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>long durch int64_t ersetzen</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>Macht die Ganzzahlen in einer Kopie des Quellcodes 64 Bit breit, wie unter Linux.</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>Ersetzen Sie in den C++- und CUDA-Dateien den Typ long durch int64_t.</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>MSVC-Optionen durch nvcc durchreichen</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>Markiert sie in einer Kopie des Quellcodes mit -Xcompiler, damit nvcc sie nicht für Dateien hält.</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>Schreiben Sie in den nvcc-Optionen in setup.py -Xcompiler=/flag für jedes /flag.</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>Die Option entfernen, die an einem Leerzeichen scheitert</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>Entfernt /pathmap aus einer Kopie des Quellcodes. Das Paket funktioniert ohne die Option genauso.</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>Entfernen Sie in setup.py jede Option, die mit /pathmap beginnt.</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>Linux-eigene Schreibweisen ersetzen</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>Schreibt in einer Kopie des Quellcodes um, was nur GCC akzeptiert.</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>Ersetzen Sie uint durch unsigned, __asm__ __volatile__ durch asm volatile und die Wörter and, or, not durch &amp;&amp;, ||, !.</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>Aktuelle Namen von CUDA verwenden</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>Ersetzt in einer Kopie des Quellcodes Namen, die aus CUDA entfernt wurden.</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>Ersetzen Sie cub::Max durch cuda::maximum&lt;&gt;, cub::Min durch cuda::minimum&lt;&gt; und cub::Sum durch cuda::std::plus&lt;&gt;.</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>Aktuelle Namen von torch verwenden</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>Ersetzt in einer Kopie des Quellcodes Namen, die torch entfernt hat.</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>Ersetzen Sie AT_CHECK durch TORCH_CHECK und innerhalb von AT_DISPATCH .type() durch .scalar_type().</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>Switch-Konstanten static machen</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>Ändert in den Makros einer Kopie des Quellcodes constexpr in static constexpr.</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>Ersetzen Sie in den Switch-Makros (oft static_switch.h) constexpr durch static constexpr.</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>Das Projekt mit Ninja bauen lassen</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>Schaltet Ninja in einer Kopie des Quellcodes ein, damit NVIDIAs Compiler die CUDA-Dateien bekommt.</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>Ändern Sie in setup.py use_ninja=False zu use_ninja=True.</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>Build für ältere Prozessoren installieren</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>Viele Projekte bieten einen an oder hatten einen in einer früheren Version.</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>Suchen Sie auf der Release-Seite des Projekts eine Datei mit „basic“ oder „noavx“ im Namen oder nehmen Sie eine ältere Version.</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>Starten Sie Ihr Python so, mit dem vollständigen Pfad dieser Datei anstelle von FILE: -m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>Das zu Ihrem Python passende Wheel herunterladen</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>Klärt, welches Python Sie haben, damit Sie die richtige Datei wählen können.</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>Führen Sie aus: python --version (bei einem portablen Programm mit der python.exe in dessen Ordner)</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>Laden Sie das Wheel herunter, dessen Name diese Version enthält, etwa cp312 für Python 3.12, und win_amd64 für Windows. Behalten Sie den Namen bei.</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>Installieren Sie es mit demselben Python: python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>Zu einem älteren MKL zurückkehren</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>Das PyTorch von conda braucht eine Funktion, die in Intels MKL-Bibliothek mit Version 2024.1 entfallen ist.</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>Führen Sie aus: conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>{package} {version} installieren</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>Ersetzt nur dieses Paket durch eine funktionierende Version. Die alte bleibt zum Rückgängigmachen erhalten.</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>{packages} installieren</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>Diese Versionen funktionieren nur zusammen und werden daher in einer Änderung ersetzt. Die alten werden zum Rückgängigmachen aufbewahrt.</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>Quelldateien als UTF-8 lesen</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>Ergänzt für diesen Build die Compilereinstellung /utf-8.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>Weniger Dateien gleichzeitig kompilieren</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>Halbiert die Zahl der gleichzeitig laufenden Compiler, damit sie weniger Arbeitsspeicher brauchen.</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>Ein weiterer, langsamerer Build</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>Führen Sie aus: set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>Führen Sie aus: set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>Das Paket vollständig entfernen und neu installieren</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>Dateireste überstehen eine gewöhnliche Neuinstallation und müssen daher zuerst weg.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>Starten Sie Ihr Python mit: -m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>Verschieben Sie seine Reste aus site-packages an einen anderen Ort: seinen Ordner, seine .dist-info-Ordner und Ordner, die mit ~ beginnen.</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>Das Paket neu installieren</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>Ersetzt fehlende oder durcheinandergeratene Dateien. Ihr torch bleibt unverändert.</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>Wiederholen Sie den Befehl, mit dem Sie es installiert haben, und ergänzen Sie: --force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>torch ohne Reste neu installieren</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>Dateien eines früheren torch können zurückbleiben und das jetzige am Laden hindern.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>Führen Sie "pip list" aus und notieren Sie Ihre Version von torch.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>Starten Sie Ihr Python mit: -m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>Wenn in site-packages noch ein Ordner namens torch liegt, löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>Seine Umgebung neu erstellen</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>Eine Umgebung lässt sich nicht verschieben und braucht das Python, aus dem sie erstellt wurde.</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>Installieren Sie von python.org die Python-Version, die das Projekt nennt, mit einem Häkchen bei „Add python.exe to PATH“.</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>Benennen Sie den Ordner venv des Projekts um und entfernen Sie die Variable PYTHONHOME, falls sie gesetzt ist.</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>Führen Sie das Installationsprogramm oder die Startdatei des Projekts erneut aus.</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>Das falsche {name} deinstallieren</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>Gibt den Namen für das Projekt frei, das Sie brauchen.</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>Installieren Sie das richtige von der Adresse oder aus dem Wheel, die in der README Ihres Programms stehen.</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>Eine Importzeile korrigieren</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>Die Funktionen gibt es noch, unter anderem Namen.</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>Öffnen Sie die letzte Datei, die die Fehlermeldung nennt, in einem Texteditor.</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>Ersetzen Sie "torchvision.transforms.functional_tensor" durch "torchvision.transforms.functional" und speichern Sie die Datei.</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>Neue Lock-Datei erstellen</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>Lässt das Installationsprogramm des Projekts die Pakete neu auswählen.</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>Hängen Sie im Projektordner .old an den Namen von uv.lock, poetry.lock oder Pipfile.lock an.</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>Führen Sie für uv.lock aus: uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>Führen Sie für poetry.lock aus: poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>Führen Sie für Pipfile.lock aus: pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>In einem frischen Befehlsfenster beginnen</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>Beseitigt, woran das Startskript von Visual Studio meist scheitert.</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>Schließen Sie das Befehlsfenster und öffnen Sie im Startmenü „x64 Native Tools Command Prompt“ neu. Führen Sie vcvars darin nicht noch einmal aus.</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>Klappt es weiter nicht, suchen Sie im Startmenü nach „Umgebungsvariablen bearbeiten“ und öffnen Sie Path. Entfernen Sie doppelte und nicht mehr vorhandene Einträge sowie alle Anführungszeichen.</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>Klappt es weiter nicht, öffnen Sie den Visual Studio Installer, wählen Sie „Mehr“, dann „Reparieren“, und starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>Von PyTorch verlangte Pakete neu installieren</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip behält PyTorch und setzt dessen Hilfspakete auf die passenden Versionen zurück.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>Starten Sie Ihr Python mit: -m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>torch ersetzen</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>Installiert einen passenden CUDA-Build von torch samt torchvision und torchaudio. Die alten bleiben zum Rückgängigmachen erhalten.</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>Jede kompilierte Erweiterung in diesem Python muss neu gebaut werden.</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>Notieren Sie Ihre jetzigen Versionen aus: -m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>Nehmen Sie den Befehl für torch {version} von https://pytorch.org/get-started/previous-versions/ und führen Sie ihn mit Ihrem Python aus.</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>Compiler seine echte C++-Version melden lassen</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>Ergänzt für diesen Build die Compilereinstellung /Zc:__cplusplus.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>Geben Sie in der Eingabeaufforderung, in der Sie bauen, ein: set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>Fehlgeschlagenen Befehl einzeln wiederholen</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>Führt nur den fehlgeschlagenen Befehl aus, um seine Meldung und seinen Exitcode zu erhalten.</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>Führen Sie den Compilerbefehl aus, der laut Protokoll fehlschlug.</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>Führen Sie aus: echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>Fügen Sie die gesamte Ausgabe in Torchwright ein.</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>ninja-Befehl von torch wiederherstellen</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>Nimmt eine Änderung an torch zurück, durch die ninja nichts mehr kompiliert.</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>Öffnen Sie torch\utils\cpp_extension.py.</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>Ändern Sie command = ['ninja', '--version'] zurück in command = ['ninja', '-v'].</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>Zum früheren torch zurückkehren</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>Holt das torch zurück, für das Ihre Erweiterungen gebaut wurden.</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>Pakete, die das neuere torch brauchen, funktionieren dann nicht mehr.</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>(die frühere Version)</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>Microsoft-Installer für die Build Tools starten</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>Lädt den offiziellen Installer herunter, prüft Microsofts Signatur und lässt ihn den C++-Compiler und ein Windows SDK installieren.</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>Für die richtige GPU-Architektur bauen</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>Baut nur für das, was Ihre GPU, torch und das CUDA-Toolkit alle unterstützen.</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>(die Compute Capability Ihrer GPU, etwa 8.6)</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>Führen Sie aus: set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>(die Compute Capability Ihrer GPU ohne Punkt, etwa 86)</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>Ergänzen Sie dies im cmake-Befehl oder, bei pip, in der Variablen CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>In einem Ordner mit kurzem Pfad bauen</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>Baut in einem Ordner mit kurzem Pfad ohne Leer- und Sonderzeichen.</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>Kopieren Sie den Quellcode in einen Ordner mit kurzem Pfad, etwa C:\b.</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>Erstellen Sie C:\t und führen Sie aus: set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>Das reine Linux-Paket weglassen</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>Viele Projekte nennen so ein Paket, laufen aber auch ohne.</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>Öffnen Sie die requirements.txt des Projekts in einem Texteditor.</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>Setzen Sie ein # an den Anfang der Zeile mit dem Paket und speichern Sie.</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>Installieren Sie erneut. Verlangt das Programm dann dieses Paket, braucht es Linux oder WSL.</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>Aus dem Projektordner ausführen</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>Ein relativer Pfad wie main.py wird in dem Ordner gesucht, in dem der Befehl läuft.</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>Wechseln Sie mit dem Befehl cd in den Ordner, den die README nennt, und prüfen Sie, ob die Datei dort ist.</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>Wenn Sie in der Startdatei einen Pfad eingetragen haben, korrigieren oder entfernen Sie ihn. Führen Sie den Befehl dann erneut aus.</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>Das Programm mit seinem eigenen Python starten</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>Seine Pakete sind vielleicht schon installiert, im mitgelieferten Python.</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>Wenn das Programm eine Startdatei wie run.bat hat, verwenden Sie diese.</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>Wenn es stattdessen einen Ordner venv hat, führen Sie zuerst im Ordner des Programms aus: venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>Wenn es conda verwendet, führen Sie zuerst dies aus, mit dem Namen seiner Umgebung anstelle von NAME: conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>Anderes CUDA-Toolkit verwenden</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>Baut mit einem anderen installierten Toolkit, das zu Ihrem torch und Compiler passt.</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>Anderes MSVC-Toolset verwenden</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>Baut mit einem anderen installierten Toolset, das Ihr CUDA-Toolkit akzeptiert.</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>Führen Sie in einer neuen Eingabeaufforderung vcvarsall.bat x64 -vcvars_ver= aus, gefolgt von der Version des Toolsets.</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>Andere Version des Pakets bauen</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>Baut die Version des Quellcodes, die zu Ihrem torch passt.</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>(das zu Ihrem torch passende Tag)</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>Führen Sie im Quellcode-Ordner aus: git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>ComfyUI und das Node-Paket aktualisieren</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>Ihre neuesten Versionen passen meist zusammen.</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>Aktualisieren Sie ComfyUI. Öffnen Sie in der portablen Version den Ordner update und doppelklicken Sie auf: update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>Aktualisieren Sie das Node-Paket im Manager und starten Sie ComfyUI neu.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>NVIDIA-Treiber aktualisieren</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>Mit einem neueren Treiber laufen auch Programme für ältere CUDA-Versionen.</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>Laden Sie den Treiber für Ihre GPU von https://www.nvidia.com/drivers herunter und installieren Sie ihn.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>{name} aktualisieren</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>In einer neueren Version ist das meist gelöst.</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>Probieren Sie den nächsten Befehl zuerst mit dem Zusatz --dry-run und brechen Sie ab, wenn torch ersetzt würde.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>Starten Sie Ihr Python mit: -m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>Neuere Systembibliothek verwenden</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>Das Paket wurde auf einem neueren Linux gebaut als dem, auf dem es läuft.</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>Wenn der Name mit GLIBC_ beginnt, installieren Sie eine ältere Version des Pakets oder bauen Sie es auf diesem Computer.</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>Führen Sie sonst in einer conda-Umgebung aus: conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>Mit CUDA 12 bauen</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>In CUDA 12 gibt es diese Namen noch. Dafür ist ein torch nötig, das für CUDA 12 erstellt wurde.</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>Öffnen Sie unter „Paket bauen“ den Punkt „Anderes torch verwenden“ und richten Sie eines ein, dessen Name auf cu126, cu128 oder cu129 endet.</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>Compiler auf Englisch umstellen</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>Fordert englische Compilermeldungen an und überspringt die PyTorch-Prüfung, die über übersetzte stolpert.</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>Führen Sie im Befehlsfenster aus: set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>Führen Sie aus: set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>Rundungsfunktionen im Quellcode umbenennen</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>Ändern Sie floor in floorf, ceil in ceilf und round in roundf.</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>Vollständiges Python verwenden</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>Dieses Modul gehört zu Python selbst, fehlt aber in portablen und minimalen Python-Ausgaben. pip kann es nicht hinzufügen.</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>Verwenden Sie unter Windows ein Python von python.org mit Häkchen bei allen Optionen.</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>Fügen Sie es unter Linux mit der Paketverwaltung Ihres Systems hinzu, zum Beispiel python3-tk oder python3-venv.</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>Neueren C++-Compiler verwenden</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>Installiert ein neueres gcc neben dem jetzigen.</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>Installieren Sie eines, das Ihr CUDA-Toolkit akzeptiert. Für Version 11 unter Ubuntu oder Debian führen Sie aus: sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>Führen Sie im selben Terminal aus: export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>Starten Sie den Build in diesem Terminal.</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>Mit Ninja statt Visual Studio bauen</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>Weist CMake an, Ninja zu verwenden, das keine CUDA-Dateien in Visual Studio braucht.</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>Führen Sie aus: set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>Älteren C++-Compiler verwenden</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>Installiert ein älteres gcc neben dem jetzigen. Die Fehlermeldung nennt die neueste passende Version.</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>Installieren Sie diese Version. Für Version 12 unter Ubuntu oder Debian führen Sie aus: sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>Führen Sie im selben Terminal aus: export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>In einen Ordner mit einfachem Namen umziehen</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>Das hilft, wenn das Leer- oder Sonderzeichen im Pfad von Python selbst steht.</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>Erstellen Sie einen Ordner wie C:\AI, nur mit den Buchstaben A bis Z und ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>Verschieben Sie ein portables Python dorthin oder erstellen Sie dort eine neue Umgebung.</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>Bauen Sie erneut mit diesem Python.</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>Die vom Projekt genannten Versionen verwenden</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>Ältere Projekte laufen oft nur mit dem Python ihrer Zeit.</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>Suchen Sie in der README des Projekts nach der Python-Version und dem Installationsbefehl für PyTorch.</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>pip die Download-Seite von PyTorch nennen</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>pip sucht dort nicht von selbst.</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>Führen Sie Ihren pip-Befehl erneut aus und ergänzen Sie: --extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>CUB aus dem CUDA-Toolkit verwenden</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>CUDA 11 und neuer bringen die passende Version mit.</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>Entfernen Sie die Variable CUB_HOME, falls sie gesetzt ist.</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>Falls Sie einen anderen Ordner cub in das Toolkit kopiert haben, stellen Sie das Original wieder her oder installieren Sie das Toolkit neu.</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>Python Dateien als UTF-8 lesen lassen</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>Schaltet für diesen Build Pythons UTF-8-Modus ein.</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>Führen Sie im Befehlsfenster aus: set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>Beim Build friert mein PC ein</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>Alles wird langsam, oder der Build scheint stillzustehen.</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>Der Datenträger ist nicht voll.</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>Dieser PC hat {memory} GB Arbeitsspeicher für {cores} Kerne. Von sich aus startet ein Build auf jedem Kern einen Compiler, und jeder kann 4 GB oder mehr belegen.</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>Was sehen Sie?</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>Der ganze PC wird langsam oder reagiert nicht mehr</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>Der PC läuft, aber der Build gibt lange nichts aus</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>Wahrscheinlich brauchen zu viele gleichzeitige Compiler den Arbeitsspeicher auf.</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>Der Build arbeitet wahrscheinlich noch: pip verbirgt seine Ausgabe, und ein großes Paket dauert Stunden. Ein Build mit Torchwright zeigt die fertigen Dateien und die Restzeit.</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>DLL load failed</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>Das Paket ist installiert, aber der Import schlägt fehl.</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>Kein mit Torchwright gebautes Paket ist durch einen PyTorch-Wechsel defekt.</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python, PyTorch und der Grafiktreiber passen zusammen.</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>Die kompilierten Erweiterungen in diesem Python lassen sich importieren.</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>Was steht nach „DLL load failed“?</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>Die angegebene Prozedur wurde nicht gefunden (The specified procedure could not be found)</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>Das angegebene Modul wurde nicht gefunden (The specified module could not be found)</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>Eine DLL-Initialisierungsroutine ist fehlgeschlagen (A DLL initialization routine failed)</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>Etwas anderes, oder ich weiß es nicht</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>Das Paket wurde wahrscheinlich für eine andere PyTorch-Version gebaut.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>Eine Bibliothek, die das Paket braucht, fehlt.</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>Eine Bibliothek wurde gefunden, konnte aber nicht starten.</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>Haben Sie den Fehlertext noch?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Paste everything that the console printed, from your command to the end. Torchwright finds the cause in it.</source>
        <translation>Fügen Sie die ganze Ausgabe der Konsole ein, von Ihrem Befehl bis zum Ende. Torchwright findet darin die Ursache.</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright hat keine Ursache gefunden. Exportieren Sie einen Bericht und geben Sie ihn den Betreuern des Pakets: Er enthält, wonach sie fragen werden.</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>No kernel image is available</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>Das Paket lässt sich importieren, scheitert aber, sobald es die Grafikkarte nutzt.</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>Passiert es nur mit einem Paket oder Node?</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>Nein, mit allem, was die Grafikkarte nutzt</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>Kompilierte Pakete enthalten nur Code für die Karten, für die sie gebaut wurden.</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>Es lässt sich nicht installieren</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip bricht mit einem Fehler ab, oder das Paket fehlt danach.</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>Der Compiler, das CUDA-Toolkit und die Build-Werkzeuge passen zu diesem PyTorch.</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>Wie endet die Installation?</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>Mit einer langen Fehlermeldung</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>Angeblich erfolgreich, aber meine Anwendung findet das Paket nicht</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>Mit „is not a supported wheel on this platform“</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>Mit „Zugriff verweigert“ oder „Access is denied“</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>Anders</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>pip hat es wahrscheinlich in ein anderes Python als das Ihrer Anwendung installiert. Bauen Sie es mit Torchwright und wählen Sie das Python der Anwendung.</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>Dieses Wheel ist für ein anderes Python oder System gemacht.</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>Wahrscheinlich hält ein laufendes Programm eine Datei des Pakets geöffnet.</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>Gestern ging es noch</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>Nach einem Update funktioniert etwas nicht mehr.</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>Was hat sich kurz davor geändert?</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>Ich habe die Anwendung aktualisiert oder einen Node oder ein Paket hinzugefügt</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>Ich habe eine andere Grafikkarte</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>Erwähnt der Fehler NumPy?</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>Das Update brachte wahrscheinlich ein NumPy mit, für das ein älteres Paket nicht gebaut wurde.</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>Dieses Modul ist ein Teil von ComfyUI. Führen Sie den Code innerhalb von ComfyUI aus.</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>Ersetzt die Liste des Projekts durch die GPU-Architekturen des Builds, weil sie einige nennt, die CUDA nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>Benennt CHECK_EQ und verwandte Makros um, da PyTorch es jetzt TORCH_CHECK_EQ nennt.</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>Lässt setup.py für die gewählten GPU-Architekturen bauen, obwohl dieser PC keine solche GPU hat.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>Hebt den im Projekt festgelegten C++-Standard auf C++17 an, den dieses torch braucht.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>Hebt den im Projekt festgelegten C++-Standard auf C++20 an, den dieses torch braucht.</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>Entfernt aus setup.py die Einstellungen, die nur GCC kennt.</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>Ersetzt in setup.py das Modul imp, das in Python 3.12 entfernt wurde.</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>Macht die relativen Pfade der include-Ordner des Projekts absolut, weil der Compiler in einem anderen Ordner läuft.</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>Kompiliert für dieselbe C++-Bibliothek wie dieses torch, wo das Projekt die alte verlangt.</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>Ersetzt long durch int64_t, weil das Projekt damit 64-Bit-Tensoren liest und long unter Windows 32 Bit hat.</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>Ersetzt die Matrixprodukte von TH und THC durch die heutigen.</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>Passt den Code an die Header an, die PyTorch verschoben hat, und an die Namen, die es der Standardbibliothek überlassen hat.</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>Schreibt um, was MSVC in den Lambdas von Switch-Makros nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>Schreibt die Zahlen um, die GCC von selbst umwandelt und MSVC ablehnt.</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>Ändert die Schreibweisen, die GCC akzeptiert und MSVC nicht.</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>Schreibt den Kernel-Code um, der sich nur für GPUs aus der Zeit vor 2017 kompilieren lässt.</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>Bringt das, was setup.py von torch verlangt, auf den aktuellen Stand.</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>Ersetzt in setup.py pkg_resources, das setuptools aufgegeben hat.</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>Ersetzt die Namen, die CUDA 13 aus CUB und Thrust entfernt hat.</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>Ersetzt die Funktionen und Felder, die CUDA entfernt hat.</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>Ersetzt, was PyTorch entfernt oder für veraltet erklärt hat, etwa THC, AT_CHECK und .type().</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>Gibt bei den In-place-Scans von CUB sowohl Eingabe als auch Ausgabe an, wie CUDA 13.2 es verlangt.</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>Bindet die Standard-Header ein, die neuere Compiler nicht mehr von selbst einbinden.</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>Bindet die Header von Thrust ein, die dessen andere Header nicht mehr mit einbinden.</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>Schaltet Ninja ein, das mehrere Dateien gleichzeitig kompiliert.</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>Lädt und trainiert Modelle mit vier oder acht Bit. Es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>Die schnelle Faltung in Mamba und ähnlichen Sprachmodellen.</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>Bereinigt und vereinfacht Meshes auf der GPU und wickelt sie ab. TRELLIS.2 braucht es.</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>NumPy auf der GPU, für Frame-Interpolation und mehr. Nimmt das Wheel für das CUDA Ihres torch; es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>Der Rasterizer, den Hunyuan3D für Texturen braucht.</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>Trainiert große Modelle mit weniger Speicher und beschleunigt Sprachausgabe-Programme wie XTTS.</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>Kompiliert die beiden Adam-Optimierer und die Transformer-Inferenz. Seine übrigen Teile kompiliert DeepSpeed, wenn ein Programm sie zum ersten Mal nutzt.</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>Unter Windows muss für das Setup von DeepSpeed Git installiert sein.</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>Der Rasterizer des ursprünglichen Gaussian-Splatting-Codes.</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>Diese Version verwendet gaussian-splatting. Für ein anderes Projekt bauen Sie den dort mitgelieferten Ordner.</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>Zeichnet die Radiance Fields des 3D-Generators TRELLIS.</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>Wandelt ein 3D-Distanzfeld in ein Mesh um, für Generatoren wie TripoSG.</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>Schnelle Attention, gemacht für H100-Karten. Läuft auch auf RTX 30 und 40. Ein sehr langer Build.</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3 spielt sein Tempo auf H100-Karten aus. Nehmen Sie auf dieser GPU flash-attn, sofern Ihr Programm nicht Version 3 verlangt.</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>Mit diesem CUDA lädt das Projekt einen weiteren Compiler von NVIDIA nach .flashattn in Ihrem Benutzerordner herunter. Mit CUDA 12.8 oder 13 tut es das nicht.</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>Schnelle, exakte Attention für Sprachmodelle. Ein sehr langer Build.</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>Entfernt das fest eingestellte C++17 des Projekts, weil dieses torch C++20 braucht.</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>Dünnbesetzte Faltungen, in Triton geschrieben. TRELLIS.2 braucht sie.</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>Sein Build speichert Tuning-Ergebnisse in .flex_gemm in Ihrem Benutzerordner. Beim Rückgängigmachen bleiben sie dort.</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>Triton braucht zum Laufen Pythons Ordner include und libs, auch mit einem fertigen Wheel.</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>Schneller Bildvergleich, genutzt beim Gaussian Splatting.</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>Gaussian-Splatting-Kernel aus dem Nerfstudio-Projekt.</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>Ein Deep-Learning-Framework, das sich beim ersten Start selbst kompiliert.</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Jittor braucht numpy 1. Geben Sie ihm daher eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>Beim ersten Import, etwa im Test nach der Installation, lädt Jittor einen eigenen Compiler und CUDA herunter, ohne Zertifikate zu prüfen.</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>Beim ersten Import lädt Jittor eigene Bibliotheken herunter und kompiliert sich selbst. Mit CUDA 13 schlägt das fehl.</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>Nimmt Jittor 1.3.8.5, weil MSVC spätere Versionen nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>NVIDIAs Bibliothek für 3D-Deep-Learning.</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>Führt GGUF-Sprachmodelle aus Python heraus auf der GPU aus.</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>Zum Laufen braucht es die Bibliotheken von CUDA. Es findet die eines installierten Toolkits oder die eines torch mit derselben CUDA-Hauptversion, das Ihr Programm zuvor importiert hat.</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>State-Space-Schichten, die manche Sprach- und Audiomodelle anstelle von Attention nutzen.</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>Diese Version enthält Mamba und Mamba-2. Beide laufen schneller, wenn causal-conv1d installiert ist.</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>Schaltet die mathematischen Konstanten ein, die dieses Projekt verwendet.</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>Füllt die Lücken in den Texturen von Hunyuan3D schneller. Es braucht kein CUDA.</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D sucht dieses Modul nur in seinem eigenen Ordner differentiable_renderer. Wählen Sie diesen Ordner und bauen Sie ihn an Ort und Stelle.</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>Attention über die Nachbarn jedes Pixels, für Bild- und Videomodelle. Es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>Passt kein Wheel, geben Sie Torchwright die URL des Repositorys, um das Kompilieren zu versuchen.</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>Führt FLUX, Qwen-Image und andere Bildmodelle mit vier Bit aus, mit weit weniger GPU-Speicher.</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>Verwenden Sie auf dieser GPU die FP4-Modelle von Nunchaku. Die INT4-Modelle sind für ältere Karten.</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>NVIDIAs differenzierbarer Renderer, den viele 3D-Generatoren nutzen.</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>Beleuchtet und schattiert die Vorschauen von TRELLIS.2.</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>Seine Beleuchtung braucht nvdiffrast. Holen Sie auch das mit Torchwright.</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>Wandelt Meshes in die Voxel von TRELLIS.2 um und umgekehrt.</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>O-Voxel lädt nicht ohne OpenCV, cumesh, flex-gemm und nvdiffrast. Holen Sie die letzten drei zuerst mit Torchwright: Das cumesh von pip ist ein anderes Projekt.</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>Führt Modelle für Gesichter, Posen und Hintergründe aus. Nimmt die Version für das CUDA Ihres torch; es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>Sampling und Gruppierung von Punktwolken, genutzt von vielen 3D-Netzen.</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>PyTorch selbst, für eine GPU oder CUDA-Version, die kein Download abdeckt. Dauert Stunden.</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>Bauen Sie es in einer neuen Umgebung und danach jede Erweiterung neu. Installieren Sie vorher cuDNN und MKL, sonst wird es langsam.</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9 stürzt bei einer PyTorch-Datei ab, daher wird segment_reduce weggelassen.</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>Metas Bibliothek für 3D-Deep-Learning.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>Verhindert, dass ein Windows-Makro namens "small" einen Header von CUDA stört.</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>Schnellere Attention für Bild- und Videomodelle, etwa in ComfyUI.</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>Auf dieser GPU läuft SageAttention allein über Triton und braucht triton-windows 3.2.</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>Entfernt eine Compiler-Option des Projekts, die an einem Leerzeichen im Ordner Ihres Python scheitert.</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>Starten Sie ComfyUI mit --use-sage-attention. Liefern Wan oder Qwen-Image schwarze Bilder, wählen Sie in KJNodes sageattn_qk_int8_pv_fp16_cuda.</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>4-Bit-Attention für RTX-50-Karten. Experimentell.</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>Unter Windows kann der Build gelingen und das Paket dann mit "misaligned address" scheitern. Der GPU-Test zeigt, ob das bei Ihnen so ist.</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>Findet beim Start von Gaussian Splatting die nächsten Nachbarn jedes Punkts.</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>Bindet float.h ein, was ältere Kopien dieses Projekts vergessen.</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>Dünnbesetzte Attention, die Videomodelle beschleunigt. RadialAttention braucht sie.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>Dünnbesetzte Faltungen für Punktwolken und 3D-Generatoren wie TRELLIS. Es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>Kleine, schnelle neuronale Netze und Hash-Grids, genutzt von NeRF-Werkzeugen.</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>Nachbarsuche und Sampling für Graphen und Punktwolken (PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>Schnellere lineare Schichten mit halber Genauigkeit (cublas_ops).</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>Summen und Maxima über Gruppen von Werten, für Graphnetze (PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>Verkleinert Modelle direkt in PyTorch auf acht oder vier Bit. Es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>Unter Windows hat torchao keine eigenen Kernel und nutzt die von torch und Triton.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>Dünnbesetzte Faltungen für Punktwolken, vom MIT. Es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>Bildoperatoren und Modelle für PyTorch.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>Auf diesem PC kompiliert, kann torchvision JPEG-Bilder nicht auf der GPU dekodieren: Windows fände die Bibliothek dafür nicht, und jede Bildfunktion würde fehlschlagen.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>Wird torchvision.io auf diesem PC kompiliert, fehlen ihm diese Bilddecoder, weil ihre Bibliotheken nicht installiert sind: {missingFeatures}. Die meisten Programme lesen Bilder mit Pillow und brauchen sie nicht.</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>Der GPU-Compiler, den SageAttention und torch.compile brauchen. Es wird nichts gebaut.</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>Unter Linux kommt Triton mit torch.</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>Ordnet Voxel für den 3D-Generator TRELLIS.</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>Speichersparende Attention und weitere Bausteine für Transformer.</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Python-Pakete. Bleibt das Feld leer, gilt die Einstellung von pip.</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch und die Pakete, die dazugehören.</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>Fertige Wheels und Quellarchive. Die Adresse des Spiegelservers wird vor die von GitHub gesetzt.</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>Einige fertige Wheels.</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>Setzt {cudaSwitch}, damit das Projekt seinen Code für die Grafikkarte nicht weglässt.</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>Setzt {cudaOption}, damit das Projekt seinen Code für die Grafikkarte nicht weglässt.</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>Setzt {errorSwitch}, damit das Projekt eine fehlgeschlagene Kompilierung nicht verbirgt.</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>Setzt {buildSwitch}, damit das Projekt seinen Code kompiliert und nicht von selbst ein Wheel herunterlädt.</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>Die setup.py dieses Projekts lädt eventuell von selbst ein Wheel herunter. Torchwright testet das Ergebnis wie jedes andere.</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>Überspringt einen Teil der torch-Header, den nvcc unter Windows nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>Verhindert, dass ein Windows-Makro namens "small" einen Header von torch stört.</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>Schaltet den neueren MSVC-Präprozessor ein, den diese CUDA-Version verlangt.</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>Korrigieren Sie die Datei oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>%1 ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>%1 muss ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>muss eine Liste von Texten sein</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>muss ein Objekt sein</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>muss eine Liste von Objekten sein</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>In %1: Das Feld „%2“ %3.</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>ist unbekannt</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>Dieses Paket gibt es nur als fertiges Wheel, und keines war erhältlich.</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>Das Wheel Ihres früheren Builds %1 wurde verwendet.</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>In %1 gibt es nichts zu bauen: Dort liegt weder setup.py noch pyproject.toml.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>Wählen Sie den Ordner, der eine der beiden Dateien enthält.</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>Das neue Paket hat den Test nicht bestanden und ist noch installiert.</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>Der fehlgeschlagene Befehl läuft einzeln</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>Das Wheel wurde gebaut, enthält aber keine CUDA-Kernel.</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>%1 %2 installieren</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>Es verlangt %1. Gebaut wurde es für Ihr vorhandenes torch, und das bleibt.</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>Dem Wheel des letzten Versuchs fehlten nur andere Pakete, daher wird es nicht erneut kompiliert.</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>Ein Build ersetzt nie Ihr torch. Installieren Sie dieses Wheel in einer neuen Umgebung.</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>Das fertige Wheel hat den Test nicht bestanden, daher wird das Paket aus dem Quellcode gebaut.</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>Wählen Sie eine andere Version oder geben Sie die git-URL des Projekts an.</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>Der Index hat für diese Version weder Quellcode zum Kompilieren noch ein verwendbares Wheel.</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>Prüfen Sie die Adresse, oder laden Sie das Wheel herunter und wählen Sie die Datei.</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>%1 wurde verwendet, veröffentlicht von %2.</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>Es ist kein Python ausgewählt.</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>Wählen Sie die python.exe, mit der Ihre Anwendung läuft.</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>Dieser Build läuft noch.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>Warten Sie auf sein Ende oder brechen Sie ihn zuerst ab.</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>Der Build konnte mit der Lösung %1 nicht fortgesetzt werden: %2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>Wo das Projekt von nvcc %1 verlangt, wurde %2 übergeben.</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>Vorerst sind keine weiteren Anfragen erlaubt.</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>Versuchen Sie es in einer Stunde erneut.</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>Die Antwort von %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>Prüfen Sie die Adresse, Ihre Verbindung und Ihren Proxy und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>In %1 gibt es %2 weder als Branch noch als Tag oder Commit.</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>Wählen Sie eine andere Version.</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1 liegt außerhalb des Quellcode-Ordners.</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>Bauen und installieren Sie es stattdessen.</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>Der Build hat keine kompilierte Datei erzeugt, daher gibt es nichts abzulegen.</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>Pakete werden entpackt</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>Kompilierte Dateien von %1 in %2 ablegen</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>Es enthält keinen Code für eine GPU der Architektur %1, nur für %2.</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>Diese seiner Dateien enthalten nur Code für andere GPUs: %1.</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>Im temporären Ordner ist kein Platz, um %1 zu entpacken.</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 ist kein Wheel oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>„%1“ ist weder eine Datei noch ein Modul oder Paket dieses Python.</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>Geben Sie eine .whl-, .pyd-, .dll- oder .so-Datei an oder den Namen, den das Programm importiert.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>%1 braucht das Symbol %2, das keine der zugehörigen Bibliotheken hat.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>%1 braucht %2, aber diese Datei liegt in keinem der durchsuchten Ordner.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>%1 braucht %2, aber diese Datei ist beschädigt, gesperrt oder für einen anderen Prozessor.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>%1 braucht das Symbol %2, das in %3 fehlt.</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>Diese Kopie wird geladen, weil ihr Ordner in %1 steht.</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>%1 würde passen, aber so weit kommt die Suche nicht.</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>%1 wurde für ein anderes Python oder System erstellt (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>%1 ist beschädigt oder für ein anderes System oder einen anderen Prozessor.</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>Diese Dateien würden nicht laden, aber das Paket kommt wahrscheinlich ohne sie aus: %1.</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>Das Paket lässt sich importieren, aber seine Datei %1 lädt hier nicht: %2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>Neben dem Paket enthält das Wheel %1. Nicht alles davon lässt sich einzeln importieren: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>Der kompilierte Code lädt. Der Python-Code des Pakets verwendet bei %1 einen Namen, den Ihr torch nicht hat: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>Der kompilierte Code lädt. Was fehlschlägt, ist der Python-Code, bei %1: %2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>Test auf der GPU</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>Diese Werkzeuge haben schon eine Probekompilierung bestanden.</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>Die kompilierten Dateien liegen in %1. Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>Sie lassen sich laden, aber der zugehörige Python-Code schlägt fehl: %1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>Sie lassen sich von dort laden; nicht auf einer GPU getestet.</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>Das Wheel ist fertig. Es wurde weder installiert noch getestet.</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>Das Wheel wurde erstellt. Es wurde weder installiert noch getestet.</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>Installiert und erfolgreich auf der GPU getestet.</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>Installiert. Der Import klappt; nicht auf einer GPU getestet.</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>Es braucht noch: %1.</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>Torchwright wurde vor dem Ende des Builds geschlossen.</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>Das neue Paket ist noch installiert und möglicherweise ungetestet. Um es zurückzunehmen, machen Sie die Änderung %1 rückgängig.</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>Das neue Paket hatte seinen Test noch nicht bestanden und wurde daher zurückgenommen.</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>Dieser PC wird geprüft</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>Lösung wird angewendet</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>Suche nach fertigem Wheel</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>Quellcode wird geholt</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>Probekompilierung</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilierung</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>Der Build läuft.</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>Das lässt sich auf diesem PC noch nicht bauen. Es wurde nichts kompiliert.</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>Der Build wurde abgebrochen. Ihre installierten Pakete sind unverändert.</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>Der Build ist fehlgeschlagen. Ihre installierten Pakete sind unverändert.</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>Es gibt noch keinen Build.</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>Bauen Sie zuerst ein Paket oder wählen Sie ein Protokoll.</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>Es gibt keinen Build %1.</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>Die Builds stehen im Verlauf.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>Stellen Sie es wieder her oder wählen Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>Das Rezept %1 fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA-Toolkit</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU-Architekturen</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>Die genauen Befehle</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>Was behoben werden muss</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>Der Plan ist nicht mehr der, den Sie überprüft haben. Diese Teile weichen ab: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>Es wurde nichts geändert. Gehen Sie zurück und überprüfen Sie den neuen Plan.</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>Es importiert %1, führt das aber nicht als Anforderung auf.</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>Nur git kann das Submodul %1 von %2 holen.</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>Installieren Sie es von https://git-scm.com oder laden Sie den Quellcode herunter und wählen Sie dessen Ordner.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>Der Build %1 hat an seinem Quellcode nichts geändert, daher hat er keinen Patch.</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>Falls er ein fertiges Wheel verwendet hat, bauen Sie erneut aus dem Quellcode.</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>Die Quellcode-Kopie des Builds wurde gepatcht: %1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>Der Patch „%1“ hat in diesem Quellcode nichts geändert.</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>Ein Wheel enthält keinen Quellcode zum Bauen.</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>git ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>%1 ist nicht erreichbar oder kein git-Repository.</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>Prüfen Sie die Adresse und Ihre Internetverbindung.</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>Die Submodule des Pakets lassen sich nicht holen.</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>Prüfen Sie Ihre Internetverbindung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>Diese Quelle braucht git, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>Es wird ein Download ohne git versucht.</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>Bauen Sie stattdessen von ihrer git-Adresse.</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>Diese Quelle ist kein git-Klon, daher lassen sich ihre Submodule nicht holen.</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>der Ordner lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>%1 ist größer als 2 GB.</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>Kopieren Sie den Teil um den ersten Fehler in eine neue Datei und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>Wählen Sie die Protokolldatei des Builds.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>Entpacken Sie die Datei, falls sie ein Archiv ist, oder kopieren Sie die Ausgabe des Builds als Text.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>Kopieren Sie die gesamte Ausgabe des Builds und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>%1 ist als %2 gespeichert, nicht als reiner Text.</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>Öffnen Sie die Datei, markieren und kopieren Sie den Text des Protokolls und fügen Sie ihn ein.</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>Protokoll wird gelesen</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 ist ein Ordner.</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>Dieses Protokoll ist nicht durchgehend in UTF-8, daher können Zeichen verloren gegangen sein.</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>Dieses Protokoll ist nicht durchgehend in %1, daher können Zeichen verloren gegangen sein.</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>Ab Zeile %1 ähneln zu viele Zeilen bekannten Fehlern, um jede vollständig zu prüfen. Daher kann eine Ursache übersehen worden sein. Wenn die Antwort nicht passt, kopieren Sie den Teil um den ersten Fehler in eine neue Datei.</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>Das würde am Build nichts ändern.</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>Versuchen Sie eine andere Lösung.</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>Der Patch „%1“, an einer Kopie des Quellcodes</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>Der nächste Build verwendet %1.</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>Nur der nächste Build ändert sich; Ihre Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>Kein anderes installiertes CUDA-Toolkit passt.</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>Kein anderes installiertes MSVC-Toolset passt.</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>Der Build kompiliert schon jede Datei einzeln.</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>Gleichzeitig kompilierte Dateien: %1.</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>Keine Architektur passt zugleich zu GPU, torch und CUDA.</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>Der nächste Build läuft in einem Ordner mit kurzem, einfachem Namen.</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>Der nächste Build übernimmt nichts aus früheren.</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>Diese Quelle ist kein git-Repository mit Submodulen.</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>Bauen Sie stattdessen von der git-URL des Projekts.</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>Der nächste Build holt alle git-Submodule.</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>Für diese Quelle stehen keine anderen Versionen zur Wahl.</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>„%1“ ist keine Version.</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright führt nie einen Befehl aus einem eingefügten Protokoll aus.</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>Bauen Sie das Paket mit Torchwright.</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>Der fehlgeschlagene Befehl läuft noch einmal einzeln.</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>Der Installer von %1 hat keine gültige Signatur von Microsoft und wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>Versuchen Sie es erneut. Passiert es wieder, verändert vielleicht ein Proxy oder Virenscanner die Downloads.</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1 ist schon installiert.</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>Startet den Microsoft-Installer für %1. Windows fragt nach Administratorrechten.</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>Diese Caches sind leer.</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>Die Dateien in diesen Ordnern werden entfernt und bleiben zum Rückgängigmachen erhalten.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 enthält %2 nicht.</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>Führen Sie die Schritte von Hand aus.</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>Torchwright kann „%1“ nicht für Sie erledigen.</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>Die Lösung „%1“ braucht ein neueres Torchwright.</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>„%1“ würde jetzt etwas anderes tun, als die Vorschau gezeigt hat, und wurde daher nicht angewendet.</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>Sehen Sie sich die neue Vorschau an und stimmen Sie erneut zu.</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1, von %2 (%3), nach %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>Sie können es danach unter „Änderungen“ zurücknehmen.</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>Diesem Build fehlt kein Werkzeug, das Torchwright holen kann.</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>%1 %2 ist in %3 installiert. Ein Programm sieht nur die Pakete seines eigenen Python.</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>Dieses Protokoll stammt von %1, und auf diesem PC läuft %2. Eine Lösung hier ändert dort nichts.</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>Dieses Protokoll stammt vom Python in %1, aber die Lösungen würden das in %2 ändern.</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>Dieses Protokoll stammt von Python %1, aber die Lösungen würden Python %2 in %3 ändern.</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>Es gibt keine Lösung %1.</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>Diese Lösungen gibt es: %1.</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>Es ist nicht bekannt, welches Paket gebraucht wird.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>„%1“ ist kein Paketname.</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>Das würde torch ersetzen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>Zum Ersetzen von torch gibt es eine eigene Lösung.</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>Ihr torch braucht %1, daher würde diese Version nicht damit funktionieren.</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>Dieses Python hat kein torch.</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>Kein bekanntes triton-windows passt zu diesem System und torch.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>Diese haben kein Wheel für dieses Python und müssen als eigene Pakete gebaut werden: %1.</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>Installiert: %1.</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>Es verlangt auch %1, was unverändert blieb.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>Lädt Folgendes herunter und installiert es in %1.</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1, anstelle von Version %2</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>Dafür nötige Pakete, sofern sie fehlen oder nicht passen</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>Dafür nötige Pakete, sofern sie fehlen</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>Es wird nichts kompiliert: Ein Paket, bei dem das nötig wäre, wird weggelassen und danach genannt</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>„%1“ ist keine Anforderung.</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>Geben Sie eine pro Zeile an, etwa: numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>Das Projekt bezieht es von einer eigenen Adresse. Bauen Sie es von dort.</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>Auf PyPI gehört dieser Name einem anderen Projekt. Die Quelle finden Sie in der README.</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 wird weggelassen. %2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>Seine Version muss zu Ihrem torch passen.</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>Das sind mehr als %1 Anforderungen.</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>Alle diese Pakete sind schon installiert.</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>%1 enthält den Text nicht, den dieser Patch korrigiert.</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>%1 braucht keinen Patch.</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>Eine Datei von torch wird gepatcht; die alte bleibt zum Rückgängigmachen erhalten.</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>%1 ist gepatcht.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>Starten Sie Ihre Anwendung ab jetzt mit %1.</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>Eine neue Datei wird als Kopie von %1 erstellt.</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>Dieses Python hat kein torch mit CUDA.</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA bietet CUDA %1 nur als Installationsprogramm an.</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Microsoft hat seine Downloads vielleicht geändert. Nutzen Sie die Lösung, die den Microsoft-Installer für die Build Tools startet.</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>Der Datenträger ist voll: Die Werkzeuge brauchen etwa %1 in %2, frei sind %3.</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>Geben Sie Speicherplatz frei oder wählen Sie unter „Einstellungen“ einen Datenordner auf einem anderen Laufwerk.</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>Wählen Sie unter „Einstellungen“ einen anderen Paketindex oder versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1 nennt keinen Hash für %2.</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>Etwa %1 Download und %2 auf dem Datenträger. Mit einer üblichen Verbindung dauert es etwa %3 Min.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>%1 wird gesucht</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>Lädt %1 von %2 herunter.</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>Diese Lösung gilt nur für Windows.</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>Installieren Sie %1 mit der Paketverwaltung Ihres Systems.</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>Dieses Python hat seine Header und seine Importbibliothek.</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>Lädt Python %1 von NuGet herunter und fügt nur diese Ordner hinzu.</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>Microsoft bietet keinen Compiler an, der zu diesem Build passt.</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>Kein bekanntes torch passt zugleich zu GPU, Treiber und Python.</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>Installiert Ihre aufbewahrte Kopie in %1.</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>Es ist nicht bekannt, welches torch Sie vorher hatten.</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>Macht „%1“ rückgängig. Wurden die Dateien seitdem geändert, wird stattdessen torch %2 heruntergeladen.</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1 kann keine Umgebungen erstellen.</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>Die neue Umgebung hätte Python %1, das ebenfalls zu alt ist.</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>Wählen Sie zuerst ein neueres Python.</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>Verwenden Sie ab jetzt %1.</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>Diesem Python fehlt %1.</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>Eine Kopie von torch %1 liegt in %2.</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>Packt %1 in einen neuen Ordner. Nichts wird heruntergeladen, und Ihr Python bleibt unverändert.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>Der Microsoft-Installer ist fertig, aber das Toolset fehlt weiterhin.</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>Kein installiertes Visual Studio bietet das Benötigte.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>Installieren Sie die Microsoft Build Tools für C++.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>Der Microsoft-Installer ist fertig.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>Der Microsoft-Installer ist fertig. Starten Sie Windows vor dem Build neu.</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>Der Microsoft-Installer braucht Administratorrechte.</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>Fragen Sie den Administrator dieses Computers.</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>Eine andere Installation läuft gerade.</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>Warten Sie ihr Ende ab, schließen Sie sie und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio wird gerade verwendet.</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>Schließen Sie es, beenden Sie alle Builds und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>Dieser Computer erfüllt die Anforderungen von Visual Studio nicht.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>Starten Sie „Visual Studio Installer“, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>%1 ist mit Exitcode %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>Warten auf den Microsoft-Installer</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>Einige Dateipfade in %1 wären zu lang für Windows, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>Verwenden Sie ein Python, dessen Ordner einen kürzeren Pfad hat, oder schalten Sie die Windows-Einstellung LongPathsEnabled ein.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 ist im Weg.</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>Verschieben Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Dateien werden geprüft</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>Es bleibt unverändert. Machen Sie zuerst spätere Änderungen rückgängig oder installieren Sie das Paket neu.</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>%1 wurde seitdem geändert, vielleicht durch ein Update.</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>Die Sicherung von %1 fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>Ein laufendes Programm verwendet %1, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>Schließen Sie ComfyUI und alle anderen Programme, die dieses Python verwenden, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>Dateien werden abgelegt</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>Es gibt keine Änderung „%1“.</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>Alle Änderungen stehen im Verlauf.</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>„%1“ wurde schon rückgängig gemacht.</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>Ein anderes Torchwright testet „%1“ noch.</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>Warten Sie, bis es fertig ist, oder brechen Sie den Vorgang dort ab.</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>die Datei lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>Warten auf das Ende einer anderen Änderung</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>„%1“ lässt sich nicht rückgängig machen: Torchwright hat keine Sicherung dafür.</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>Andere Änderungen lassen sich einzeln rückgängig machen. Sie stehen im Verlauf.</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>„%1“ wurde vor dem Test unterbrochen und lässt sich nicht zurücknehmen: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>„%1“ wurde unterbrochen und lässt sich nicht zurücknehmen: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>„%1“ wurde vor dem Test unterbrochen und daher zurückgenommen.</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>Das Rückgängigmachen von „%1“ wurde unterbrochen und ist jetzt abgeschlossen.</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>„%1“ wurde unterbrochen. Alles ist wie zuvor.</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>Schließen Sie andere Programme und starten Sie Torchwright neu. Es nimmt die Änderung dann zurück.</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>darf nur Variablennamen enthalten</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>braucht in jeder Alternative von %1 ein einfaches Wort</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>muss zwischen 0 und %1 liegen</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>muss IDs oder Objekte mit "id", "values" und "when" auflisten</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>muss einen dieser Werte haben: %1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>braucht ein neueres Torchwright</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>muss %1 sein</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>darf nur Buchstaben, Ziffern und Bindestriche enthalten</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>muss innerhalb seines Ordners bleiben</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>ist kein gültiges Muster (%1)</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>wahrscheinlich</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>leads in a circle or to a missing step, from %1</source>
        <translation>führt ab %1 im Kreis oder zu einem fehlenden Schritt</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>Es gibt keinen Patch „%1“.</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>enthält einen Text, auf den das Muster nicht passt</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>enthält einen Text, auf den das Muster passt</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>muss dieselbe Form haben wie in der mitgelieferten Datei</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>muss eine URL sein</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>muss eine Version sein</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>muss ein Tag, Branch oder Commit sein</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>muss ein einfacher Name sein</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>muss größer als null sein</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>Eine CUDA-Erweiterung</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1 nennt einen Fakt, den es nicht gibt: %2.</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1 nennt eine Ursache, die es nicht gibt: %2.</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1 nennt eine Lösung, die es nicht gibt: %2.</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1 nennt einen Patch, den es nicht gibt: %2.</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1 hat die ID eines Fakts, den es schon gibt.</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>muss Versionen auflisten, die älteste zuerst</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>Die Codierung „%1“ ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>Geben Sie eine Windows-Codepage mit ihrer Nummer an oder wählen Sie aus: %1.</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>muss eine Version sein, etwa "12.0"</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>muss "windows" oder "linux" sein</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>muss eine Zahl von 0 bis %1 sein</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>In %1 stammt das Feld "schema" von einem neueren Torchwright.</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>Aktualisieren Sie Torchwright, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>MSVC %1 lässt sich nicht einrichten: %2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>Reparieren Sie es im Visual Studio Installer oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1 hat es nicht ausgewählt.</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>Es ist kein Windows SDK installiert.</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>Visual Studio wird vorbereitet</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>Die Installation ist nicht abgeschlossen. Starten Sie Windows neu.</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>Die Installation ist nicht abgeschlossen. Setzen Sie sie im Visual Studio Installer fort.</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>In %1 gibt es keinen MSVC-Compiler.</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>In %1 gibt es kein Python.</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1 ist kein Python.</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1 ist kein Python: Es öffnet nur den Microsoft Store.</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>%1 wurde aus einem Python erstellt, das es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>Dieses Wheel passt nicht.</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>Holen Sie das passende Wheel, oder geben Sie Name oder Adresse des Pakets an, damit es für diesen PC gebaut wird.</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>Dem Namen nach passt dieses Wheel. Es wird nichts kompiliert: Es wird installiert, getestet und wieder entfernt, falls der Test fehlschlägt.</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>Kein Wheel im Index passt. Am nächsten kommt %1.</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>Im Paketindex gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>Wählen Sie eine andere Version. Die neueste ist %1.</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>„%1“ ist kein bekanntes Paket, steht nicht im Paketindex und ist weder ein vorhandener Ordner noch eine vorhandene Datei.</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright baut %1 %2, und das entspricht nicht %3.</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>Nennen Sie genau eine Version, etwa %1.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Website</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>Neueste Version</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>Zu installierende Version</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Gelistet bei</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>Der Index sagt nicht, wessen Projekt das ist. Fahren Sie nur fort, wenn Ihre Anleitung genau dieses Paket nennt.</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>Unter einem freien Namen kann jeder veröffentlichen, und diese Angaben stammen von der Person, die das Paket hochgeladen hat. Fahren Sie fort, wenn Sie dieses Projekt meinen.</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>„%1“ ließ sich bei %2 nicht nachschlagen: %3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 ist kein Wheel.</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>Prüfen Sie den Pfad und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>Es gibt nichts zu installieren.</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>%1 hat kein pip.</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>Installieren Sie dort pip und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1 gehört zum System, das dort keine weiteren Pakete erlaubt.</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>Wählen Sie das Python einer virtuellen Umgebung.</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>Dateien dieses Pakets fehlen, oder es wurde nicht mit pip installiert.</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip kann die Anforderung %1 nicht lesen.</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>Prüfen Sie die Versionsangabe und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 ist ein Link auf einen anderen Ordner, dessen Dateien überschrieben würden.</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>Entfernen Sie den Link und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>Schaffen Sie Platz auf diesem Laufwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>pip ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>Es wurde nichts geändert. Prüfen Sie das Paket und Ihre Verbindung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>Die Antwort war nicht lesbar.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Die Antwort war HTTP-Status %1.</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>Anfrage bei %1 nach einem fertigen Wheel</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>Dort gibt es kein Wheel für dieses Python, torch und CUDA.</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>%1 hat ein passendes Wheel, aber es ließ sich nicht holen.</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>Oder bauen Sie aus dem Quellcode: mit --from-source oder mit „Auch kompilieren, wenn es ein fertiges Wheel gibt“ unter „Erweiterte Optionen“.</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>PyPI hat keinen Quellcode von %1.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>Es ist für torch %1, und dieses Python hat kein torch.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>Es ist für torch %1, und dieses Python hat torch %2.</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>Es ist für einen Nightly-Build von torch %1, und dieses Python hat die stabile Version.</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>Es ist für einen „%1“-Build von torch, und dieses Python hat torch %2.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>Es ist für CUDA %1, und das torch dieses Python hat kein CUDA.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>Es ist für CUDA %1, und das torch dieses Python ist für CUDA %2.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>Es ist für CUDA %1, das keinen Code für diese GPU erzeugen kann.</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>Sein Name ist nicht der eines Wheels, vielleicht wurde es also umbenannt.</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>Es ist für ein anderes Python (%1), und dies ist Python %2.</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>Es ist für ein anderes System (%1).</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>Es ist torchvision %1, und zum torch dieses Python gehört %2.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>Es ist für torch %1, und dieses Python hat torch %2. Das funktioniert oft.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>Es ist für CUDA %1, und das torch dieses Python ist für CUDA %2. Das funktioniert oft.</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>Sein Name sagt nicht, für welches torch es ist, falls es eines braucht.</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>Sein Name sagt nicht, für welches CUDA es ist, falls es eines braucht.</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>Geben Sie Compute Capabilities an, etwa 8.6 oder "8.6;12.0+PTX".</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch: „%1“ ist keine GPU-Architektur.</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>--arch nennt keine GPU-Architektur.</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>Der Arbeitsspeicher kann knapp werden: Jeder Job braucht bis zu %1 GB. Schließen Sie zuerst andere Programme.</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>Um Zeit zu sparen, wird nur für die GPU-Architekturen %1 kompiliert, auch wenn das Projekt mehr nennt. Auf einer anderen Art von GPU läuft das Ergebnis eventuell nicht.</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>Es wird nichts installiert. Die kompilierten Dateien kommen nach %1, wo der Python-Code des Projekts sie sucht. Ältere werden ersetzt; Rückgängigmachen holt sie zurück.</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>Nur ein Ordner lässt sich an Ort und Stelle bauen.</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>Klonen oder entpacken Sie den Quellcode und wählen Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>„%1“ ist kein Tag, Branch oder Commit.</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>--ref braucht als Quelle eine git-URL oder ein bekanntes Paket.</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>Überlassen Sie Torchwright die Wahl.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>Zum Holen dieser Quelle wird git gebraucht. Installieren Sie es von git-scm.com.</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>Aus der Zeile weggelassen: %1. %2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>Dort stehen nur andere GPUs als Ihre.</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>Kein Windows SDK gefunden.</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>Installiert %1.</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>Baut %1 in seinem eigenen Ordner, wofür eine setup.py nötig ist.</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>Baut und installiert %1. Führen Sie es in einem leeren Ordner mit kurzem Pfad aus.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>Dieses Paket gibt es nur als fertiges Wheel, und das kann ein Skript nicht auswählen.</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>Zuerst: %1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Anders als dieses Skript patcht Torchwright auch den Quellcode: %1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>Erstellt von Torchwright. Startet das Programm so, dass ein Compiler und CUDA verfügbar sind.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>Installieren Sie %1.</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>Der Build braucht %1, dieses Python hat aber %2.</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>Dieses Paket verlangt %1, aber Ihr torch braucht %2. Der Build wird trotzdem versucht.</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>Die cpp_extension.py von torch wurde so geändert, dass sie nichts kompiliert.</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>Machen Sie diese Änderung rückgängig.</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>Dieses Python hat ninja, aber es startet nicht.</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>Ohne ninja werden die Dateien einzeln nacheinander kompiliert.</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>Fügen Sie die Ordner include und libs von Python %1 hinzu.</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>Kein Python gefunden.</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>Wählen Sie das Python, das Ihre Anwendung verwendet.</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>Installieren Sie das CUDA-Toolkit %1.</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>Installieren Sie Microsofts neuere Build Tools. Was Sie jetzt haben, kann bleiben.</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>Installieren Sie MSVC %1 neben dem vorhandenen.</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>Fügen Sie im Visual Studio Installer „Desktopentwicklung mit C++“ hinzu.</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>Bauen Sie für die Architektur Ihrer eigenen GPU.</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>In CUDA %1 fehlt %2.</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1 ist zu neu für CUDA %2.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>%1 braucht CUDA %2 oder neuer.</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1 ist zu alt für %2.</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1 ist neuer als alles, was Torchwright kennt, und ungetestet.</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch wird mit gcc gebaut, daher ist %1 ungetestet.</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch wurde mit CUDA %1 gebaut und lehnt daher CUDA %2 ab.</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 liegt nah genug an CUDA %2, mit dem torch gebaut wurde: torch warnt nur.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 kann nicht für die GPU-Architektur %2 bauen.</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1: „%2“ wurde auf diesem Computer nicht gefunden.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Auswahl stehen: %1.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>Kein CUDA-Toolkit gefunden.</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>Kein C++-Compiler gefunden.</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>Verwenden Sie stattdessen %1.</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 Die Prüfung ist abgeschaltet, dadurch kann fehlerhafter Code entstehen.</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>Passt zu torch.</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>Passt zu torch und Ihrer GPU.</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>Funktioniert mit %1.</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 kennt die GPU-Architektur %2 nicht.</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>Diese Werkzeuge sind älter als die GPU-Architektur %1. Daher wird für %2 gebaut, was darauf läuft.</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>Fügen Sie im Visual Studio Installer das Windows SDK hinzu.</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>%1 ist zu alt für diesen Build und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>Die gewählten Architekturen laufen nicht auf %1.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>Keine NVIDIA-GPU erkannt, daher wird für die Architektur %1 gebaut. Wählen Sie eine andere, wenn das Paket auf einer anderen laufen soll.</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>CUDA %1 braucht Treiber %2 oder neuer, Sie haben %3.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>Aktualisieren Sie den NVIDIA-Treiber.</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1 ist mit einem torch nach %2 ungetestet.</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>%1 braucht torch %2 oder neuer.</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 wurde ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>torch %1 hat keinen Code für %2.</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>Passt zu Ihrem Python und diesem Paket.</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>Passt zu Ihrer GPU, Ihrem Python und diesem Paket.</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>Für Python %1 gibt es davon keinen Build.</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>Passt, aber zum Bauen ist auch ein CUDA-Toolkit %1 nötig.</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>Falls es nicht klappt, verwenden Sie torch %1, das neueste, das bekanntermaßen passt.</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>Für Python %1 ist noch kein torch bekannt.</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>Verwenden Sie Python %1.</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>torch lässt sich nicht importieren: %1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1 (installiert)</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>Installieren Sie torch %1.</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>Installieren Sie torch %1, am besten in einer neuen Umgebung.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 läuft nicht auf %2.</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>Es braucht eine GPU der Architektur %1.</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>Ihre GPU braucht triton-windows %1, das es für Python %2 nie gab.</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>Für Python %1 ist kein triton-windows bekannt, das zu diesem torch passt.</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>Für torch %1 ist noch kein triton-windows bekannt, daher wird das nächstliegende verwendet. Das ist ungetestet; der Test auf Ihrer GPU zeigt, ob es funktioniert.</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>„%1“ kann kein Variablenname sein.</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>Schreiben Sie jede in der Form %1.</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>„%1“ setzt keine Variable.</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>%1 wird abgelehnt: Der Eintrag „%2“ führt aus dem Ordner hinaus.</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>Holen Sie das Archiv von der Seite des Projekts selbst.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>%1 ist beschädigt oder kein zip- oder tar-Archiv.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 wird entpackt</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>Prüfen Sie, ob der Proxy läuft, und seine Adresse unter „Einstellungen“.</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>Prüfen Sie Ihre Verbindung. Ist der Dienst bei Ihnen gesperrt, wählen Sie unter „Einstellungen“ einen Proxy oder einen Spiegelserver.</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>der Proxy verlangt einen gültigen Namen und ein gültiges Passwort</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>Geben Sie sie unter „Einstellungen“ an, etwa so: %1.</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>der Proxy antwortet nicht</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>es wurde kein Server mit diesem Namen gefunden</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>es kam nicht rechtzeitig eine Antwort</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>Prüfen Sie das Datum dieses PCs. Auch ein Proxy oder Virenscanner kann sichere Verbindungen stören.</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>Der Download von %1 ist abgerissen.</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 ist keine Webadresse.</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>Der Download von %1 passt nicht zum veröffentlichten Hash oder zur Größe und wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>%1 lässt sich nicht herunterladen: Der Server antwortete mit %2.</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>Prüfen Sie die Adresse oder versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>Der Datenträger ist voll: %1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>Schließen Sie die Programme, die darauf zugreifen, prüfen Sie Ihre Schreibrechte und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>%1 lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>Schließen Sie die Programme, die darauf zugreifen, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>Das ist nicht die Adresse eines HTTP-Proxys.</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>Geben Sie seinen Host und seinen HTTP-Port an, etwa so: %1.</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>Geben Sie seinen vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>Das Programm %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>Es ließ sich kein Terminal öffnen.</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>Starten Sie Ihr Programm stattdessen mit "torchwright-cli run".</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>Das ist die Adresse einer Datei, nicht die eines Repositorys.</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>Laden Sie das Projekt herunter, entpacken Sie es und geben Sie seinen Ordner an.</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>%1 nach %2 herunterladen</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Grafikkarte</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1, Treiber %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>Keine NVIDIA-Karte gefunden. Pakete lassen sich bauen, aber nicht auf einer GPU ausführen.</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>Datenträger und Arbeitsspeicher</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>%1 frei auf dem Datenträger, %2 Arbeitsspeicher</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>Eine Auswahl ist erst möglich, wenn die anderen Probleme gelöst sind.</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++-Compiler</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>Build-Werkzeuge</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>Eine kleine CUDA-Erweiterung lässt sich kompilieren, linken und importieren.</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>Eine kleine CUDA-Erweiterung lässt sich nicht bauen.</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1, ohne Proxy</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, über %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 war %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>Es wurde für eine andere Grafikkarte gebaut.</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>Der Import klappt.</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>Der Import schlägt fehl.</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>Suche nach kompilierten Erweiterungen</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>Es ist nicht mehr installiert.</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>Es gibt keine Anleitung %1.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1 ist weder ein Wheel noch eine kompilierte Datei.</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>Es enthält keine kompilierte Datei.</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>Dieses ComfyUI ist zu alt, um seine Node-Pakete testweise zu laden. Starten Sie es wie gewohnt.</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>Der Spiegelserver für %1 ist keine brauchbare Adresse.</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>Geben Sie eine an, die mit https:// beginnt und kein Passwort enthält, oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>Torchwright hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>Geben Sie den Ordner von ComfyUI, eines Node-Pakets oder eines Repositorys an, oder eine Anforderungsdatei.</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>%1 enthält kein Python-Projekt.</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1 ist keine Liste von Anforderungen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>Fertiges Wheel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>Build vor Ort</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>etwa %1 Min.</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>Installiert auch %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>Nicht abgeschlossen. Verbleibende Pakete: %1.</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>Zu holende Pakete: %1. Ihr torch bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>Es gibt nichts mehr zu installieren, aber nicht alles lädt.</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Alles, was Torchwright installieren kann, ist da. Sehen Sie sich die Zeilen mit „Von Hand“ an.</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>Alles ist installiert und lädt.</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>Alles ist installiert.</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>Es gibt nichts zu tun.</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>Fehlende oder veraltete Abhängigkeiten kommen mit. Was kein Wheel hat, wird kompiliert, wobei sein Setup-Code ausgeführt wird. Alles lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>ComfyUI wird einmal mit temporären Ordnern gestartet und lädt die Node-Pakete. Dabei wird ihr Code ausgeführt.</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>Die Importe dieser Skripte werden ausprobiert, wobei ein Teil des Projektcodes ausgeführt wird: %1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>„%1“ gehört nicht zu den optionalen Paketen dieses Projekts.</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>Lassen Sie das weg.</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>Für keinen fehlgeschlagenen Build dieses Projekts gibt es die Lösung %1.</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>Wählen Sie eine der Lösungen, die der letzte Durchlauf aufgelistet hat.</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>Dieses Submodul ist leer. Führen Sie dies im Ordner des Projekts aus und richten Sie es erneut ein: %1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>Dieses Submodul ist leer. Richten Sie das Projekt von seiner Adresse aus ein oder kopieren Sie die Dateien von %1 hinein.</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>Das installierte %1 hat keinen kompilierten Code. Auf PyPI gehört dieser Name einem anderen Projekt.</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>Das installierte Paket lädt nicht.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Es ist installiert.</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>Version %1 ist installiert.</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>Das eigene Wheel des Projekts passt: %1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>%1 hat ein passendes Wheel.</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>Keines der eigenen Wheels des Projekts passt zu diesem PC.</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright weiß nicht, woher es kommt, und auf PyPI kann der Name einem Fremden gehören. Sehen Sie in der README des Projekts nach.</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>Es kommt von %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>Verlangt wird %1. Verwendet wird die Version, die zu Ihrem torch passt.</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>%1 enthält ein Paket mit demselben Namen, und ein Python kann nur eines davon haben.</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>Das installierte %1 stammt aus einer anderen Quelle. Alles, was es sonst verwendet, bekäme stattdessen das dieses Projekts.</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>Sein Ordner ist ein leeres Submodul, daher kommt es von %1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>Es wird kompiliert, wenn das Programm es zum ersten Mal verwendet. Starten Sie das Programm mit den Build-Werkzeugen: über die Startdatei, die Torchwright anbietet, oder mit "torchwright-cli run".</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>Seine kompilierten Dateien sind vorhanden.</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>Es gehört zu den Anforderungen des Projekts.</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>Es ist ein Teil des Projekts.</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>Das Projekt enthält es, aber keines seiner Programme importiert es.</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>Es ist ein Teil, ohne den das Projekt auch läuft.</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>%1 nennt es, aber keine Datei importiert es.</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>%1 importiert es.</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>Es wird nur von Dateien importiert, die das Projekt nicht verwendet, etwa %1.</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>Nur manche Funktionen des Projekts verwenden es, in %1.</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>Installierte Pakete werden geprüft</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>Installieren, was %1 braucht</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>Ein neues Paket brauchte ein neueres %1: Es war %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>Es wurde ausgelassen, da es %1 braucht. Das ist nicht erhältlich oder kollidiert mit dem, was installiert ist oder verlangt wird.</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>Im Paketindex gibt es %1 für dieses Python nicht. Sehen Sie in der README des Projekts nach.</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>Ein anderes Paket braucht es, und es hat kein Wheel.</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>Dieses Python hat kein torch. „Mein System prüfen“ bietet eines an, das zu Ihrer Grafikkarte passt.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>Das Projekt verlangt %1. Ihre Version %2 bleibt, und die meisten Projekte laufen auch mit einer neueren.</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Python hat das schon, oder sein Paket auf PyPI wird nicht mehr verwendet.</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>%1 %2 ist installiert und liefert dieselben Module.</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>Das Projekt verlangt %1 anstelle Ihrer Version %2.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>Das Projekt verlangt %1. Ihre neuere Version %2 bleibt, da ComfyUI oder ein anderes Node-Paket sie brauchen könnte.</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>Es ist installiert, braucht aber noch: %1.</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1 gibt es schon, daher wird dieser Ordner eingerichtet.</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>Das Projekt wird in %1 abgelegt.</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>Es braucht zuerst %1.</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>%1 wird übergangen: Dieses Python kann darin Zeile %2 nicht lesen.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>Zeile %1 von %2 wird übergangen, da sie keine Anforderung ist: %3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>%1 nennt eine Paketquelle, die Torchwright nicht verwendet: %2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>%1 wird übergangen: Die Datei fehlt, ist beschädigt oder größer als 2 MB.</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>Weitere übergangene Dateien und Zeilen von %1: %2.</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright führt %1 nie aus. Lesen Sie in der README des Projekts nach, was es sonst noch tun würde.</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>%1 wurde für Python %2 geschrieben. Wenn es mit Ihrem fehlschlägt, installieren Sie jenes Python und wählen Sie es aus.</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1 verlangt %2, aber %3 braucht %4.</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>Dateien des Projekts werden gelesen</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 enthält mehr als %2 Dateien.</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>Wählen Sie den Ordner des Projekts selbst oder seine Anforderungsdatei.</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>Startdatei %1 erstellen</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Ursache: %1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>Es geht um %1.</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>Bekannte Lösungen: %1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>Ohne Lösung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>Parallele Jobs</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>Vorkehrungen</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>Letzte Phase</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>Variablen und Befehle</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>Arbeitsspeicher und Kerne</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>Codepage</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Ein Problem mit Torchwright</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>Kein Fehlschlag gefunden</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>Versuche und ausprobierte Lösungen</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>Gefundene Versionen</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>Erstellt von Torchwright %1. Die Namen, Benutzerordner und Geheimnisse, die es erkennt, wurden entfernt. Andere können noch enthalten sein.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>Dieser Bericht hat keine Protokolldatei.</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>Der Bericht würde sein eigenes Protokoll ersetzen.</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>Wählen Sie einen anderen Dateinamen.</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>Torchwright bietet die fehlenden Build-Werkzeuge an.</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>Diese Zeile baut und installiert nichts.</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>Fügen Sie die Zeile mit "pip install" oder "setup.py install" ein.</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>Diese Zeile nennt kein Paket.</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>Kopieren Sie die ganze Zeile noch einmal.</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>Diese Zeile nennt mehrere Pakete: %1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>Geben Sie jeweils nur eines an. Ein Pfad mit Leerzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>Fügen Sie nur die Zeile mit "pip install" ein, für ein einziges Paket.</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>Geben Sie nur die Adresse an, dann holt Torchwright den Quellcode: %1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>Wählen Sie stattdessen diesen Ordner.</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright liest einen einzigen Installationsbefehl und führt keinen aus, daher kann es „%1“ nicht annehmen.</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>Das Paket kommt in das Python, das Sie wählen.</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>Die Quellenangabe ist zu lang.</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>Geben Sie einen Paketnamen, einen Ordner, ein Archiv oder eine git-URL an.</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>Die Extras %1 werden weggelassen: Das sind weitere Pakete, die gesondert zu installieren sind.</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>Für diesen Build macht das keinen Unterschied.</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>Nur eine Einstellung dieser Art lässt sich weitergeben.</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>„%1“ ist nicht die Webadresse eines Paketindex.</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>Fügen Sie nur den Installationsbefehl ein und schreiben Sie jeden Wert aus.</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>Das ist keine vollständige Webadresse. Wenn Sie die .whl-Datei haben, wählen Sie stattdessen diese.</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>Es wird eine Kopie installiert, damit sich das rückgängig machen lässt. Um im Ordner zu arbeiten, bauen Sie an Ort und Stelle.</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>Kein anderes Paket wird ohne Vorschau geändert.</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>Downloads nutzen den Proxy aus den Einstellungen und die Zertifikate Ihres Systems.</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>Diese Zeile installiert eine ganze Liste von Paketen (%1).</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>Geben Sie den Ordner des Projekts unter „Meine App zum Laufen bringen“ oder bei "torchwright-cli setup" an.</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>Mit --dry-run installiert diese Zeile nichts.</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>Bei %1 fehlt in der Zeile der Wert.</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>%1 steht in dieser Zeile für einen Wert, der hier nicht bekannt ist.</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>Torchwright findet die Werkzeuge und ihre Ordner auf diesem PC selbst.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>„%1“ ist weder ein bekanntes Paket noch ein vorhandener Ordner oder eine vorhandene Datei.</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>Für das Projekt mit genau diesem Namen auf PyPI geben Sie auch eine Version an: %1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>Der Name „%1“ gehört auf PyPI nicht zu %2, daher wird das Paket nicht installiert.</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>Geben Sie stattdessen seine eigene Adresse an: %1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>Der Patch „%1“ findet in diesem Quellcode keine bekannte Stelle.</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>Versuchen Sie eine andere Lösung oder ändern Sie es von Hand.</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>Diese Quelle hat auf oberster Ebene kein Paket. Diese Ordner enthalten je eines: %1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>Wählen Sie den gewünschten Ordner. Ergänzen Sie hinter einer URL: %1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>Diese Zeile braucht für „%1“ eine Shell, und Torchwright führt nie eine Zeile aus.</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>Ein Anführungszeichen in dieser Zeile wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>Wählen Sie den Ordner des Pakets selbst, ohne seine Datensätze.</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>Der Unterordner „%1“ muss innerhalb der Quelle liegen.</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>%1 enthält weder setup.py noch pyproject.toml.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>Wählen Sie den Ordner, der eine davon enthält. Ist es ein leeres Submodul, holen Sie es mit git.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1 ist weder ein Ordner noch ein zip- oder tar-Archiv.</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>„%1“ kann keine Quelle sein.</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>Das Rezept für %1 hat nur eine Version.</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>Lassen Sie die Version weg, oder geben Sie das Archiv oder die git-URL dieser Version an.</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>„%1“ in der Zeile ist vom Ordner eines Projekts aus gemeint, und unter %2 gibt es kein Paket.</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>Wählen Sie den Ordner des Projekts, oder schreiben Sie seinen ganzen Pfad in die Zeile.</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>Die Indizes und Links der Zeile werden weggelassen. Torchwright weiß, woher dieses Paket kommt, und sucht, was zu Ihrem torch passt.</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>Aus der Zeile übernommen: %1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>Die Bedingung „%1“ wird weggelassen: Das Paket wird in jedem Fall installiert.</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>Sie haben %1 verlangt. Verwendet wird die Version, von der Torchwright weiß, dass sie zu Ihrem torch passt; wenn Sie eine andere möchten, nennen Sie sie genau.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>„%1“ ist kein Wheel-Name. Ein solcher sagt, wofür das Wheel gemacht ist.</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>Laden Sie es erneut herunter und behalten Sie den Namen bei.</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>Das würde torch selbst installieren, und ein Build ersetzt nie Ihr torch.</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>Wählen Sie das Paket, das Sie brauchen. Verlangt es ein anderes torch, sagt Torchwright das und bietet eine Änderung an, die sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1 ist ein ganzes Projekt, kein einzelnes Paket.</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>Sie werden bei Bedarf erneut heruntergeladen.</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>Build-Ordner</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>Ein fehlgeschlagener Build beginnt dann wieder bei der ersten Datei.</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheels</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>Installierte Pakete bleiben. Um eines neu zu installieren, muss es neu kompiliert werden.</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>Build-Protokolle</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>Frühere Builds behalten ihre Diagnose, aber nicht das Protokoll.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>Private Compiler und Werkzeuge</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>Kopien von torch</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>Einen alten Nightly-Build bietet PyTorch eventuell nicht mehr an.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>Frühere Änderungen lassen sich dann nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>Es gibt keinen Speichereintrag %1.</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>Schließen Sie sein Laufwerk an oder wählen Sie unter „Einstellungen“ einen anderen Datenordner.</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>Die Variable %1 legt den Datenordner fest.</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>Ändern oder entfernen Sie diese Variable.</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1 ist eine Datei oder liegt im jetzigen Datenordner.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>Ab dem nächsten Start nutzt Torchwright %1 und kopiert nur Ihre Einstellungen dorthin. Nichts wird verschoben oder gelöscht: Ihre Builds, heruntergeladenen Werkzeuge, eigenen Rezepte und die Liste der Änderungen bleiben in %2. Um sie zu nutzen oder diese Änderungen zurückzunehmen, wählen Sie wieder jenen Ordner.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>%1 stammt von einem neueren Torchwright und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>%1 ist beschädigt und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her oder löschen Sie sie, wenn Sie sie nicht brauchen.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 und %2 lassen sich nicht zusammen verwenden.</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>Vorkehrung</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>Wessen Projekt „%1“ ist:</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>Eventuell braucht das Paket nichts davon. "build" holt seinen Quellcode und weiß es dann.</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>"build --find-wheel" fragt zuerst diese Anbieter nach einem fertigen Wheel: %1.</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>--export braucht einen Dateinamen, der auf .bat, .ps1 oder .sh endet.</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>Fortfahren?</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>--jobs braucht eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Build: %1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>Wheel: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>Protokoll: %1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>Um eine Lösung zu versuchen, ergänzen Sie denselben Befehl um: %1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>Diese Lösung gilt für einen Build und ändert nichts auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>Ergänzen Sie den Build-Befehl um "%1".</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>Diese Lösung anwenden?</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>Ergänzen Sie "%1", um die Lösung anzuwenden.</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>Zum Zurücknehmen: %1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>(Teil von %1)</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>Nennen Sie eine Änderung oder geben Sie --last an.</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>"torchwright-cli history" listet die Änderungen auf.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>schon versucht</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>Was zu tun ist:</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>Tipps, die nicht helfen:</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>Braucht Administratorrechte</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Aufwand: %1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>Wenn Sie fortfahren, akzeptieren Sie %1: %2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>Fehler früherer Versuche (%1)</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Die Eingabe</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>Geben Sie seine Codierung mit --encoding an, etwa cp1252, cp866, GBK oder UTF-16LE.</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>Zum Auswählen verwenden Sie: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>Der Patch braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>Der letzte Versuch hat geklappt.</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>Es gibt keine Ursache %1.</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>"torchwright-cli explain" listet sie auf.</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>--format braucht md, html oder json.</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial weist das nach, indem es eine kleine CUDA-Datei kompiliert.</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild baut die defekten Pakete neu.</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>Es passt: Alle benötigten Bibliotheken und Symbole sind vorhanden.</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>Listet die Werkzeuge dieses PCs auf und sagt, ob sie zusammenpassen.</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>Zeigt, was ein Build verwenden und ausführen würde.</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>Baut, installiert und testet ein Paket.</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>Holt alles, was ComfyUI, ein Node-Paket oder ein Repository braucht.</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>Startet ein Programm mit den Build-Werkzeugen, für Code, der zur Laufzeit kompiliert wird.</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>Sagt anhand eines Protokolls oder Berichts, was schiefging.</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>Sagt, ob kompilierter Code laden würde, ohne ihn auszuführen.</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>Erklärt eine Ursache oder Lösung oder listet alle Ursachen auf.</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>Zeigt eine Lösung vorab und wendet sie an.</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>Nimmt eine Änderung auf dem Datenträger zurück.</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>Findet Erweiterungen, die seit einem Update defekt sind.</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>Listet frühere Builds und Änderungen auf.</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>Schreibt einen Bericht zum Teilen.</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>Findet eine Ursache ohne Protokoll.</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>Zeigt und löscht, was Torchwright auf dem Datenträger aufbewahrt.</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>Zeigt und setzt Proxy, Spiegelserver und Datenordner und testet die Verbindung.</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>ein Paketname oder name==1.2, eine Zeile "pip install ..." in Anführungszeichen, ein Ordner, ein Archiv, ein Wheel oder eine git-URL.</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>Jeder Befehl akzeptiert auch %1.</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>„%1“ wird hier nicht erwartet. Ein Pfad mit Leerzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>Es gibt keine Sprache %1.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Es gibt keinen Befehl %1.</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>"torchwright-cli --help" listet die Befehle und ihre Optionen auf.</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>%1 braucht die Form NAME=VALUE.</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 gilt für ein einzelnes Paket, nicht für ein ganzes Projekt.</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>Fügen Sie "%1" hinzu, um die Liste auszuführen.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>Wie sicher:</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>Außerdem gefunden (%1)</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>Möglichkeiten auf diesem PC werden geprüft…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>Im Web nach diesem Fehler suchen</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>Die Zeilen, die es zeigen</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>Von Hand erledigen</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>Schon versucht</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>Lösen und erneut versuchen</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Lösung anwenden</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>Mit dieser Lösung bauen</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>Weitere Lösungen (%1)</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>Tipps, die nicht helfen</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>Mehr dazu im Web</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>Diese Lösung ist schon angewendet.</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>Lizenz lesen</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>Ich akzeptiere diese Lizenz</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>Ich akzeptiere diese Lizenzen</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>Nur für diesen Build</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>Ändert Dateien auf diesem PC</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>Hat ein Problem</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>Kein torch</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>Weitere Pythons (%1)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>Dieser PC wird geprüft…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>Kein Python gefunden</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>Wählen Sie den Ordner Ihrer Anwendung, etwa ComfyUI.</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>Python wählen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>Nicht dabei? Ziehen Sie den Ordner Ihrer Anwendung in dieses Fenster.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Neu bauen</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>Alle neu bauen</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>Bericht teilen</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>Genau das teilen Sie. Die Namen und Passwörter, die Torchwright erkennt, sind entfernt, aber andere können noch enthalten sein: Lesen Sie es zuerst. Nichts wird von selbst gesendet.</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>Ganzes Protokoll beifügen</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>Auf Englisch</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>Auszublendende Wörter</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>Weitere auszublendende Wörter, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>Kopieren und neues Issue öffnen</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Protokoll speichern…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 Std.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>Das ist zu viel Text zum Kopieren.</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>Speichern Sie das Protokoll stattdessen als Datei.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Mitlaufen</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>Vorheriger Fehler</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>Keine Fehlerzeilen</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>Noch keine Ausgabe</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Alles, was Torchwright auf diesem PC geändert hat, das Neueste zuerst.</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>Jede Lösung und jedes installierte Paket erscheint hier und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>Diese Änderungen rückgängig machen?</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Alle rückgängig machen</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>Zusammen vorgenommen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Zurückgesetzt</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>Hier nicht umkehrbar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>Diese Änderung rückgängig machen?</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message>
        <source>Try a test compile</source>
        <translation>Probeweise kompilieren</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>Bericht teilen…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>Mein System prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>Alles passt zusammen.</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>Im Großen und Ganzen gut. Einiges ist einen Blick wert.</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>Einiges muss behoben werden.</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>Oder zurück zum torch, das funktioniert hat</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>Passende Version holen…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>So lösen Sie es</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>Versionen in diesem Protokoll: %1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>Fügen Sie den Text hier ein oder ziehen Sie eine Datei hierher. Je mehr Text, desto besser.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>Kopieren Sie zuerst den Fehlertext und fügen Sie ihn dann ein.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>Geben Sie Torchwright ein Protokoll oder einen Bericht, den Ihnen jemand geschickt hat. Alles bleibt auf diesem PC.</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>Weiteren Fehler erklären</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Protokoll wird gelesen…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codierung</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>Dieses Protokoll wird als %1 gelesen.</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>Wenn Zeichen falsch aussehen, wählen Sie die Codierung, in der das Protokoll gespeichert wurde.</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>Kein Fehler gefunden</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>Das ist schiefgegangen</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>Dieses Protokoll zeigt keinen Fehlschlag.</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>Wenn trotzdem etwas nicht geht, wählen Sie auf der Startseite aus, was Sie beobachten.</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>Lösungen gelten für dieses Python</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Was Torchwright selbst herausgefunden hat</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>Ein Build läuft</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>Die Übersetzungen stammen von einem KI-Modell.</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>Kein Protokoll? Beginnen Sie mit dem, was Sie sehen</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>Letzte Builds</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright baut PyTorch-Erweiterungen und bringt sie zum Laufen. Es fragt, bevor es etwas ändert.</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>Meine App zum Laufen bringen</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>Ziehen Sie den Ordner von ComfyUI, ein Node-Paket oder das Repository eines Papers hierher. Torchwright findet alles, was fehlt, und bringt es zum Laufen.</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>Paket bauen</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention, torchvision oder jedes andere. Die richtigen Werkzeuge werden für Sie gewählt.</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>Protokoll einfügen oder hierher ziehen und sehen, was schiefging und was hilft.</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>Sehen Sie, ob Python, torch, CUDA und Ihr Compiler zusammenpassen.</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>Die Einrichtung von %1 ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>Noch keine Builds</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>Jeder Build wird hier mit seinem Protokoll aufbewahrt.</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>Ältere Builds</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>Der Build ist beendet</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>Build stoppen?</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>Was erledigt ist, bleibt, und Sie können später fortfahren.</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>Ihre installierten Pakete bleiben unverändert.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>Weiterbauen</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>Wenn Ihre Downloads funktionieren, müssen Sie hier nichts ändern. Diese Einstellungen gelten nur für Torchwright.</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>Speichern und Verbindung testen</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Zum Beispiel %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>Kein Proxy</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>Diese Adresse:</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>Alle Downloads gehen diesen Weg, auch die von git und pip.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegelserver</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>Ein Spiegelserver ersetzt einen Dienst, der bei Ihnen langsam oder gesperrt ist. Nutzen Sie nur einen, dem Sie vertrauen: Dateien werden anhand ihrer Hashes geprüft, aber nicht alle haben einen.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>Üblichen Ordner verwenden</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Hier bewahrt Torchwright seine Builds, Werkzeuge und Sicherungen auf.</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>Datenordner ändern?</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Diesen Ordner verwenden</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Was Torchwright in %1 aufbewahrt</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>Problem mit Torchwright melden…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Leeren…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>%1 endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Was es braucht</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>Optional: Haken Sie an, was Sie möchten</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>Schon da oder nicht nötig (%1)</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>Seine Skripte</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>Node-Pakete</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>Ohne bekannte Fehler (%1)</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>Oder Pfad oder Adresse eines Repositorys einfügen</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>Anforderungsdatei wählen…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>Ziehen Sie den Ordner hierher</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>Ein ganzes ComfyUI, ein einzelnes Node-Paket oder ein Repository, das Sie heruntergeladen haben.</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright liest die Dateien und zeigt Ihnen eine Liste. Nichts ändert sich, bis Sie zustimmen.</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Anderes wählen</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>Einrichtung stoppen?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>Wo soll das Projekt abgelegt werden?</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>Online nach fertigen Wheels suchen, um das Kompilieren zu sparen</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>Testen, ob es lädt</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>Starten Sie Ihre Anwendung neu, um es zu verwenden.</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Test starten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Alles reparieren</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>Bevor es kompiliert werden kann</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>Oder eine eigene Umgebung dafür erstellen</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>Alles, was diese Einrichtung installiert, gebaut oder heruntergeladen hat, wird zurückgenommen.</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>Diese Datei wird geschrieben. Ihre eigene Startdatei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Terminal öffnen</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>Startdatei erstellen</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>Mit den Build-Werkzeugen starten</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton, torch.compile und manche Projekte kompilieren zur Laufzeit und brauchen dann einen Compiler.</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>Eine pro Zeile, etwa %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>Dateien gleichzeitig</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>Version, Branch oder Commit</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Umgebungsvariablen</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>Bekannte Probleme vermeiden</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>Auch kompilieren, wenn es ein fertiges Wheel gibt</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>Nichts aus früheren Builds übernehmen</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>An Ort und Stelle bauen: kompilierte Dateien im Quellcode-Ordner ablegen</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>Paket nach dem Build installieren</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>Erweiterte Optionen</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>Dateien: %1 von %2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>Was dagegen hilft, sehen Sie, sobald der Build endet.</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird gebaut</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>Bisherige Zeit: %1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>Paket %1 von %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>Restzeit: etwa %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>Arbeitsspeicher: %1 von %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungetestet</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>Auf diesem PC wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>Aus einem Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>Mit einem fertigen Wheel brauchen Sie nichts davon. Gehen Sie weiter zum nächsten Schritt.</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>Eventuell braucht das Paket nichts davon. Das zeigt sein Quellcode, gehen Sie also weiter zum nächsten Schritt.</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>Derzeit würde das Kompilieren fehlschlagen.</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>Was am besten passt, ist schon gewählt. Oft ist es nicht das Neueste.</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>Etwas fehlt oder passt nicht. Der nächste Schritt zeigt, was zu tun ist.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>Anderes torch verwenden</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>Es kommt in eine neue Umgebung. Ihre bisherige bleibt unverändert.</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>Torchwright wählen lassen</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>Plan wird erstellt…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio und CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>Compiler und CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>Für welches Python?</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>Wählen Sie das, mit dem Ihre Anwendung läuft. Sein torch bleibt unverändert.</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>Meinen Sie dieses Projekt?</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>Suchen oder Name, pip-Befehl oder Adresse einfügen</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>Was möchten Sie bauen?</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>Die Lösung ist für diesen Build eingestellt. Wählen Sie jetzt das Paket.</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>„%1“ muss im Paketindex nachgeschlagen werden.</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>Dafür geht Torchwright online. Sie sehen, was gefunden wurde, bevor etwas installiert wird.</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 ist fertig</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>%1 braucht noch einen Schritt</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>%1 braucht eine Lösung</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>Starten Sie Ihre Anwendung neu, um es zu nutzen. Zurücknehmen können Sie es unter „Änderungen“.</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>Bis das behoben ist, funktioniert es eventuell nicht. Zurücknehmen können Sie es unter „Änderungen“.</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>Ordner des Wheels öffnen</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>Änderungen am Quellcode als Patch speichern</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>Veröffentlicht von</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>Der Build konnte nicht starten</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>Über diesen Build</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>Andere Wege, sie zu bekommen</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>Zuerst online nach einem fertigen Wheel suchen</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>Ein Wheel ist das fertig kompilierte Paket. Sie vertrauen dabei seinem Anbieter: %1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>Passt eines, sparen Sie etwa %1 an Zeit.</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>Fügen Sie zuerst Folgendes hinzu, sonst läuft das Paket nicht</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>Schlägt der Build fehl, bleiben Ihre installierten Pakete unverändert.</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>Bereit zum Installieren</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>Bereit zum Bauen</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>Hat der Index ein passendes Wheel, wird nichts kompiliert.</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>Dieses Wheel lässt sich hier nicht verwenden</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>Bereit, den Quellcode zu holen</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>Welche Werkzeuge dieses Paket braucht, zeigen erst seine Dateien. Braucht es eines, das diesem PC fehlt, stoppt der Build vor dem Kompilieren und sagt, was zu tun ist.</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>Zuerst muss etwas behoben werden</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>Versuchen Sie zuerst ein fertiges Wheel</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>Dieser PC kann es noch nicht kompilieren, aber ein Wheel braucht keinen Compiler. Setzen Sie das Häkchen, um nach einem Wheel zu suchen.</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>Was es eventuell braucht (%1)</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>Was zum Kompilieren nötig wäre (%1)</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Bekannte Probleme, die Torchwright für Sie vermeidet</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>Zum Ausführen braucht dieses Paket außerdem: %1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>Um es stattdessen auf diesem PC zu kompilieren</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>Torchwright kann holen, was fehlt</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>Build stoppen</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python und torch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Überprüfen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Look for a ready-made wheel</source>
        <translation>Fertiges Wheel suchen</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>In meinen früheren Builds suchen</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>Build starten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
</TS>
