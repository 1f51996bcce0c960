<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>PyTorch 的標頭檔讓 Windows 上的編譯器出錯</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>NVIDIA 和 Microsoft 的編譯器搭配使用時，會誤讀 PyTorch 本身的一個標頭檔。PyTorch 有個開關可以略過有問題的部分，卻沒有為擴充模組開啟。這不是專案程式碼的問題。</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>手動編輯標頭檔有風險：只要一個失誤，之後的建置都會失敗。</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>有個原始程式檔太大，超過預設的限制</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>某個原始程式檔產生的程式碼，超過 Microsoft 編譯器的預設上限。加一項編譯器設定就能解除限制，而且沒有副作用。</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>Windows 封鎖了一個它不信任的檔案</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>智慧型應用程式控制或你的組織設定的規則，會封鎖 Windows 不認得的程式和程式庫。大多數 Python 套件沒有簽章，所以無害的套件也可能被封鎖。</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>檔案「內容」中的「解除封鎖」按鈕沒有用。</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>缺少建置需要的輔助工具</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>專案在建置時會用到另一個套件或程式，但它沒有安裝，或建置時找不到它。補上後再建置一次即可。</translation>
    </message>
    <message>
        <source>Missing: {package}.</source>
        <translation>缺少：{package}。</translation>
    </message>
    <message>
        <source>Missing: {module}.</source>
        <translation>缺少：{module}。</translation>
    </message>
    <message>
        <source>Missing: {program}.</source>
        <translation>缺少：{program}。</translation>
    </message>
    <message>
        <source>Installing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>只要 pip 還在自己的暫時 Python 中建置，光是安裝還不夠：請加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>建置只是慢，並沒有卡住</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>針對所有類型的顯示卡逐一編譯檔案，可能要花上好幾個小時。Torchwright 只針對你的顯示卡編譯，而且一次編譯多個檔案。</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>套件建置時未包含顯示卡支援</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>建置這個套件時找不到 CUDA 工具套件，於是默默略過了顯示卡的程式碼。必須用 CUDA 重新建置。</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>它的 Python 檔案都在，但缺少編譯部分。同名但尚未建置的原始碼資料夾也可能擋住已安裝的套件。</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>事後設定 CUDA_HOME 不會有作用，除非重新建置套件。</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>這個 CUDA 版本還需要一項編譯器設定</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>從 CUDA 13.2 起，NVIDIA 的標頭檔不再接受 Microsoft 編譯器預設的舊模式。PyTorch 不會傳入新模式的設定，所以需要補上。</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>定義 CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING 只會隱藏檢查，之後可能還會出現其他錯誤。</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>NVIDIA 編譯器當掉了</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>CUDA 編譯器的某個元件在處理一個原始程式檔時當掉了。即使訊息提到記憶體，通常也是該 CUDA 版本的瑕疵。換個 CUDA 版本，一般就能編譯同一個檔案。</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>已知 CUDA {cuda} 在 Windows 上會這樣當掉。CUDA 12.8 和 13.0 可以編譯相同的程式碼。</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>如果每次都是同一個檔案失敗，增加記憶體、加大分頁檔或設定 MAX_JOBS=1 都沒有用。</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>建置找不到 C++ 編譯器（cl.exe）</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>Microsoft 的編譯器叫做 cl.exe，一般的命令視窗不知道它在哪裡。它很可能已經裝好了，只要先載入編譯器的設定再開始建置即可。</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>只把 cl.exe 的資料夾加入 PATH，接下來就會找不到標頭檔。</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake 正在使用舊的建置設定</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>CMake 被要求使用的 Visual Studio 或建置資料夾不適合這台電腦。這項設定是先前的建置留下的，或來自某個變數或指令碼。</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>節點包與 ComfyUI 不相容</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>程式碼用到了你的 ComfyUI 所沒有的功能。通常是節點包比 ComfyUI 新，有時則正好相反。</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>「pip install comfy」沒有用。ComfyUI 自己的模組不是透過 pip 安裝的。</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>建置命令太長，超過 Windows 的限制</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows 會限制命令的長度，而這個命令列出太多路徑很長的檔案。縮短建置資料夾的路徑，裡面的每個路徑就會跟著變短。</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>在 Windows 啟用長路徑或停用 ninja 都沒有用。</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>某個套件的版本與程式需要的不同</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>套件已安裝，但對使用它的程式碼來說太新或太舊。這常發生在更新或安裝了別的東西之後。換成適用的版本就能解決，PyTorch 可以維持不變。</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>程式需要 {about} {version}。</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>一次更新所有套件通常會弄壞別的套件，還可能取代你的 PyTorch。</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>編譯時電腦記憶體不足</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>多個檔案同時編譯，每個都可能佔用數 GB 記憶體，加起來超過了可用的量。減少同時編譯的檔案數會比較慢，但需要的記憶體少很多。</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>/Zm 旗標沒有用。</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python 無法讀取某些非英文文字</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>Python 讀到的文字編碼和預期不同，這些文字來自專案的檔案或編譯器翻譯過的訊息。如果來自編譯器，真正的錯誤可能被蓋掉了，下次建置就會顯示出來。</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>如果訊息提到 'utf-8' 轉碼器，PYTHONUTF8=1 就沒有用。</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>這個建置版本需要較新型的處理器</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>該套件在建置時啟用了你的處理器沒有的指令，例如 AVX2 或 AVX-512。你的電腦沒有壞。不使用這些指令的版本，或在這台電腦上建置的版本，就可以執行。</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>缺少：{instructions}。</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>另一份獨立的 CUB 與這個 CUDA 工具套件不相容</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB 是 CUDA 工具套件內建的程式庫。建置時找到了它的另一個版本，通常是先前為了避開某個錯誤而下載的。</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>專案用到了 CUDA 13 已移除的內容</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>這個專案是為較舊的 CUDA 工具套件撰寫的，用到了 CUDA 13 已經沒有的名稱。你的安裝並沒有損毀。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>這個 CUDA 工具套件無法針對該顯示卡建置</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>建置指定了這個 CUDA 工具套件不認得的顯示卡世代。可能是顯示卡比工具套件新，也可能是專案列出了工具套件已不支援的舊顯示卡。</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>專案指定了較舊的世代 sm_{oldArchitecture}。</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>sm_{newArchitecture} 世代需要較新的工具套件。</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>建置使用了 CUDA {cuda}。</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13 已不再支援你的顯示卡。請改用 CUDA 12 建置。</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>不加 +PTX 針對舊顯示卡建置雖然會成功，但結果無法在較新的世代上執行。</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>CUDA 工具套件缺少部分內容</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>建置需要 NVIDIA CUDA 工具套件中的一個檔案，卻找不到。可能是工具套件不完整（conda 和 pip 的精簡版常常如此），也可能是建置找錯了資料夾。</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>若要連結 lib{driverLibrary}.so，請把工具套件的 lib64/stubs 資料夾加到 LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>把缺少的檔案複製到專案裡，只會換成下一個檔案出錯。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>找不到 CUDA 工具套件</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>針對顯示卡編譯需要 NVIDIA 的 CUDA 工具套件，PyTorch 和驅動程式都沒有附帶。它可能沒有安裝，也可能是建置找錯了資料夾。</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>你的 PyTorch 需要 CUDA 工具套件 {torchCuda}。</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>如果該資料夾裡沒有工具套件，或你的 PyTorch 是純 CPU 版，設定 CUDA_HOME 就沒有作用。</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>混用了兩個 CUDA 版本的程式庫</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>PyTorch 自帶 CUDA 程式庫。現在載入的卻是另一個版本的程式庫，或是該套件需要較新的程式庫。</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>載入了另一個版本的 {library}。</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>缺少的函式是 {symbol}。</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>這個專案需要較新的 CUDA 工具套件</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>建置找到的 CUDA 工具套件比專案要求的還舊。要看的是工具套件的編譯器 nvcc，而不是 PyTorch 或 nvidia-smi 顯示的版本。</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>專案需要 CUDA {neededCuda} 以上版本。</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>只升級 PyTorch 並不會改變工具套件。</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>你的 CUDA 工具套件對這個 Visual Studio 來說太舊</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>Microsoft 的 C++ 程式庫會檢查 CUDA 版本，而且不接受這一版。你需要較新的 CUDA 工具套件或較舊的 Microsoft 編譯器，兩者都能與現有版本並存。</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>MSVC {msvc} 需要 CUDA {neededCuda} 以上版本。</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>光靠 -allow-unsupported-compiler 選項無法關閉這項檢查。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>CUDA 工具套件與你的 PyTorch 不相符</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch 是用某個 CUDA 版本建置的，但這次建置找到的是另一版的 CUDA 工具套件。兩者版本號碼的第一個數字必須相同。多個工具套件可以並存。</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch 是用 CUDA {torchCuda} 建置的，而這次建置使用了 CUDA {cuda}。</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>從 PyTorch 的檔案刪掉這項檢查，做出來的套件之後可能會當掉。</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>nvidia-smi 顯示的 CUDA 版本是驅動程式的，不是工具套件的。</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio 不認得 CUDA</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>這個專案透過 Visual Studio 建置，而 Visual Studio 需要 CUDA 工具套件的幾個檔案。如果先裝 CUDA 才裝 Visual Studio，或只裝了 Build Tools，就會缺少這些檔案。</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>設定 CUDA_PATH 或 CMAKE_CUDA_COMPILER 並不會補上這些檔案。</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>專案指定的 C++ 版本太舊</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>專案的建置設定所指定的 C++ 語言版本，比程式碼需要的還舊。這多半是因為 PyTorch 比專案新。調高這項設定通常就能解決。</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++17.</source>
        <translation>PyTorch {torch} 需要 C++17。</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++20.</source>
        <translation>PyTorch {torch} 需要 C++20。</translation>
    </message>
    <message>
        <source>Changing the language version in Visual Studio's own window does not reach this build.</source>
        <translation>在 Visual Studio 視窗中變更語言版本，對這個建置沒有作用。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>磁碟已滿</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>已經沒有空間可以寫入檔案。建置還會用到暫存資料夾和下載快取，就算專案不在系統磁碟機，它們通常也在那裡。</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>在這個視窗中，PyTorch 還需要一項設定</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>你是從 Visual Studio 命令視窗開始建置的。這時除非變數 DISTUTILS_USE_SDK 是 1，否則 PyTorch 就會停止。並沒有東西壞掉。</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>為整個 Windows 設定它，會讓一般視窗中的建置失敗。</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>在 PowerShell 中，「set」沒有作用：請寫成 $env:DISTUTILS_USE_SDK=1。</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>找到了程式庫，但它無法啟動</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows 找到了程式庫，但它在啟動時失敗。常見原因是 Microsoft Visual C++ 執行階段太舊，更新既免費又快速。</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>重新安裝同一個 PyTorch 或它的 CPU 版都沒有用。</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>缺少套件需要的程式庫</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>套件已安裝，但它依賴的一個程式庫檔案無法載入。常見原因是它針對的 CUDA 或 PyTorch 版本與你的不同，或是系統缺少某個元件。</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>它是為 CUDA {builtFor} 建置的，而你的 torch 使用 CUDA {torchCuda}。</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} 屬於 CUDA {builtFor}。</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} 屬於 cuDNN {builtFor}。</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} 屬於 Microsoft Visual C++ 執行階段。</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} 屬於 NVIDIA 驅動程式。</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>它需要 FFmpeg 的程式庫。</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>缺少：{library}。</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>它需要 {symbol}，而已載入的系統程式庫太舊，不包含它。</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>Windows 版 PyTorch {torch} 本身少了一個程式庫。2.4.1 版已修正。</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>千萬不要從網站下載個別 DLL 檔放進 System32，它們可能含有惡意軟體。</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>載入了某個程式庫的另一個版本</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>該套件找到了所需的程式庫，但這個版本缺少一個函式。通常是別的程式或套件自帶了一份副本，而那份副本先被找到了。</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>你的 NVIDIA 驅動程式太舊</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>建置這個程式所用的 CUDA 版本太新，你的顯示卡驅動程式還不支援。更新驅動程式是免費的，也不必重新建置。</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>你的驅動程式版本是 {driver}。</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>CUDA {torchCuda} 需要 580 以上版本的驅動程式。</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>只安裝較新的 CUDA 工具套件，情況會更糟。</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>Microsoft 的 C++ 程式庫要求確認</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Microsoft 曾修正某些資料在記憶體中的排列方式，建置必須確認採用修正後的方式，程式庫才會繼續。加一項編譯器設定即可。</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>檔案使用中或受到保護</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>無法寫入或取代某個檔案。通常是仍在執行的程式（例如 ComfyUI 或另一個 Python）開著它，不然就是你沒有權限變更該資料夾。</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>--user 和「以系統管理員身分執行」都無法釋放使用中的檔案。請不要關閉防毒軟體。</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>專案使用了給 Linux 用的編譯器設定</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>專案傳入了只有 Linux 編譯器才懂的設定，Microsoft 編譯器遇到就會停止。其中大多只是用來控制警告，可以拿掉。</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>重新安裝 Visual Studio 或更新 CMake 都沒有用。</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>你的 C++ 編譯器對這個 CUDA 工具套件來說太新</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>每個 CUDA 工具套件只支援它推出時已有的編譯器。你需要較新的工具套件或較舊的編譯器，兩者都能與現有版本並存。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>這個 CUDA 工具套件最高支援 gcc {maxGcc}。</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>編輯 host_config.h 只會引來更棘手的錯誤。</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>你的 C++ 編譯器太舊</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>PyTorch 或 CUDA 需要的編譯器比建置時找到的還新。可以保留現有的，另外安裝較新的版本。</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>這個 PyTorch 需要 gcc {minGcc} 以上版本。</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>更新與程式檔案中的變更發生了衝突</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git 無法把新版本與這裡變更過的檔案合併。更新中途停止了，或在程式碼中留下了衝突標記。</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>這段程式碼需要較新世代的顯示卡</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>專案用到舊顯示卡沒有的功能，例如 bf16 或 fp8 數值。可能你的顯示卡正是其中之一，也可能是建置包含了你用不到的舊顯示卡。</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>程式碼需要 sm_{neededArchitecture} 或更新的世代。</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>你的 {gpuName} 屬於 {gpu} 世代。</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>重新安裝 Triton、CUDA 或 Build Tools，都無法替顯示卡增加功能。</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>建置使用了 32 位元編譯器</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>PyTorch 和 CUDA 需要 64 位元編譯器。Visual Studio 一般的「Developer Command Prompt」（開發人員命令提示字元）會選用 32 位元的，32 位元的 Python 也是。</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>以系統管理員身分執行，並不會改變所用的編譯器。</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>未安裝 C++ 編譯器</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>這個套件需要編譯，在 Linux 上得用 gcc 和 g++ 編譯器。它們是免費的，可以用系統的套件管理員安裝。</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>這個 Jittor 版本無法用 Microsoft 編譯器編譯</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>從 1.3.9 版起，Jittor 含有只有 Linux 編譯器才接受的程式碼，較舊的版本則沒有。這不是你的 Python 和 CUDA 的問題。</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Jittor 1.3.8.5 可能還需要低於第 2 版的 NumPy。</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>升級 Jittor、清除其快取或編輯 data.cc 都沒有用：該檔案每次都會重新產生。</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>真正的錯誤不在這段記錄檔中</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>這幾行沒有說明建置失敗的原因。原因通常在離結尾很遠的上方：請從第一個含有「FAILED:」或「error」的那行複製到最後一行，最好是全部複製。如果視窗裡已經看不到，請在命令結尾加上 -v &gt; build.log 2&gt;&amp;1 再執行一次，然後開啟 build.log。</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>程式碼假設「long」和 Linux 上的一樣大</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>數值型別「long」在 Linux 上是 64 位元，在 Windows 上卻只有 32 位元，因此在這裡與 PyTorch 的張量不符。改寫成「int64_t」在兩邊都能用。</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>並沒有缺少 .lib 檔，任何編譯器設定也都無法解決。</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch 拒絕載入一個模型檔案</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>從 2.6 版起，PyTorch 只從模型檔案載入純權重，因為其中的其他內容可能會執行程式碼。許多舊檔案不只包含權重，而舊程式沒料到會被拒絕。</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python 載入了另一個同名檔案</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>有兩個檔案或資料夾同名，Python 選錯了。使用 utils 這類常見名稱，或指令碼與某個套件同名時，就會這樣。</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>這個名稱是 {name}。</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>Microsoft 編譯器回報了錯誤的 C++ 版本</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>除非另外指定，Microsoft 編譯器會自稱只支援 1998 年的 C++。這個專案的某個程式庫信以為真，略過了必要的部分。加一項編譯器設定即可更正。</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>只調高 /std: 不會有任何改變。</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>編譯器啟動時沒有載入設定</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>Microsoft 編譯器執行了，卻不知道自己的檔案在哪裡。從一般命令視窗啟動 cl.exe，或手動設定過 INCLUDE 或 LIB 時，就會這樣。</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Microsoft 編譯器的設定被傳給了 NVIDIA 編譯器</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>NVIDIA 編譯器把斜線開頭的設定當成第二個原始程式檔，於是停止。必須標明這項設定是要轉交給 Microsoft 編譯器的。</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>資料夾名稱含有空格時，也可能出現相同的訊息。</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>程式碼使用常數的方式只有 Linux 才接受</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>在小型內部函式中使用某個值時，Microsoft 編譯器會忘記它是常數。把這些值標示為 static 就能解決，也不會改變程式碼的行為。</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>未安裝 Microsoft C++ 編譯器</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>這個套件需要編譯，在 Windows 上得用免費的 Microsoft C++ Build Tools。只裝 Visual Studio 還不夠：必須勾選其中的「使用 C++ 的桌面開發」。</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>Visual C++ 可轉散發套件和 Visual Studio Code 都不含編譯器。</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>你的 Visual Studio 對這個 CUDA 工具套件來說太新</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>每個 CUDA 工具套件只支援它推出時已有的 Microsoft 編譯器。即使只是 Visual Studio 2022 的一次更新，也可能太新。較舊的編譯器可以與現有版本並存。</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} 最高支援 MSVC {cudaMaxMsvc}，而你的是 {msvc}。</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>訊息中的年份容易誤導：12.4 之前的 CUDA 雖然寫著 Visual Studio 2022，卻不接受它後來的更新。</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>你的 Microsoft C++ 編譯器太舊</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch 或 CUDA 用到這個編譯器還不支援的 C++ 功能。可以另外安裝較新的版本，與它並存。</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>建置使用了 MSVC {msvc}。</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>此建置需要 C++20，而 CUDA 只在 Visual Studio 2022 或更新版本下支援它。更新 Visual Studio 2019 沒有用。</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>CUDA {cuda} 需要 MSVC {cudaMinMsvc} 以上版本。</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>程式碼把較大的數值型別放進較小的型別</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>程式碼把數值轉換成較小的型別，卻沒有明確寫出來。Linux 編譯器會放行，Microsoft 的則不會。這一行需要稍作修改。</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>PyTorch 的檔案被修改過，所以什麼都沒編譯</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>有個廣為流傳的偏方，要人把 PyTorch 的 cpp_extension.py 裡的 ['ninja', '-v'] 改成 ['ninja', '--version']，這份記錄檔看起來就是這樣造成的。改了之後 Ninja 只會印出版本。請復原該修改再建置一次，就能看到真正的錯誤。</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>找不到建置工具 Ninja</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja 是用來執行編譯器的小程式。它可能沒有安裝，也可能放在 Python 的 Scripts 資料夾，而建置不會去那裡找。</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>只要 ninja 的資料夾不在 PATH 中，重新安裝就沒有用。</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>建置偵測不到顯示卡</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>建置詢問了顯示卡的世代，卻沒有得到回應。常見原因是安裝了純 CPU 版的 PyTorch，或缺少 NVIDIA 驅動程式。你也可以自行指定世代。</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>程式沒有適用於你顯示卡的程式碼</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>顯示卡的程式碼是針對特定世代建置的，而你的顯示卡不在其中。如果錯誤來自擴充模組，請針對你的顯示卡重新建置；如果來自 PyTorch 本身，就需要換一個 PyTorch。</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>你的 {gpuName} 需要 PyTorch 2.7 以上版本，且須針對 CUDA 12.8 以上版本建置。</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>你的 {gpuName} 需要針對 CUDA 12.6 或更舊版本建置的 PyTorch。</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>訊息裡提示的 CUDA_LAUNCH_BLOCKING 和 TORCH_USE_CUDA_DSA 都沒有用。只安裝較新的 CUDA 工具套件也一樣。</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>這個套件沒有發行 Windows 版</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>專案需要的某個套件只發行了 Linux 版。最常見的是 Triton，它有名稱不同的 Windows 版。其他的通常可以不裝。</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>缺少：{linuxPackage}。</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>換 Python 版本或使用 --pre 都沒有用。</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>來路不明的下載連結所提供的 wheel，裡面什麼都可能有。</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>有個套件是針對其他版本的 NumPy 建置的</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>某個已編譯的套件與目前安裝的 NumPy 版本不相容。通常它是針對 NumPy 1 建置的，而你現在用的是 NumPy 2。請回到 NumPy 1，或重新建置該套件。</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>Python {python} 沒有對應的 NumPy 1，所以必須重新建置或更新該套件。</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>重新安裝時不加 --no-cache-dir，裝回來的還是同一個舊建置。</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>建置找不到 NumPy 的標頭檔</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>這個專案在 C 或 C++ 中使用 NumPy，卻沒有告訴編譯器它的檔案在哪裡。在 setup.py 加上兩行就能解決。</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>這個 CUDA 版本會誤讀 PyTorch 附帶的標頭檔</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>在 Windows 上，CUDA 11.5 和 11.6 無法編譯 PyTorch 內的輔助程式庫 pybind11。這是 NVIDIA 編譯器的瑕疵。換個 CUDA 版本或修改一行就能避開。</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python 匯入的是套件的另一個副本</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>先前安裝留下的或原始碼資料夾中的某個檔案，與套件的一個模組同名。Python 會先找到那個檔案，所以安裝的程式碼根本不會執行。</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>該版本沒有適合你的 Python 的現成檔案</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>這個套件一般都有現成的檔案。但所要求的版本沒有適合你的 Python 的檔案，通常是因為該版本較舊，所以 pip 嘗試編譯它。改用較新的版本或較舊的 Python，就不需要編譯器。</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>這個套件是 {pinned}。</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>只安裝編譯器多半不夠，因為舊程式碼常常無法針對新的 Python 編譯。</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>OpenMP 程式庫的兩份副本發生衝突</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>OpenMP 讓程式能用上處理器的所有核心。不少套件和程式都自帶一份副本，現在其中一份妨礙了另一份。不需要重新建置任何東西。</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>先載入的是一份較舊的副本。它缺少 {symbol}。</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>CUDA 13 和 Microsoft 編譯器在這段程式碼上不相容</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13 以更嚴格的方式在記憶體中排列某些資料，Microsoft 編譯器無法把這種資料傳給函式。這會影響最新顯示卡的程式碼。CUDA 12.8 和 12.9 沒有這項規則。</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>從標頭檔拿掉對齊要求雖然能通過編譯，但程式之後會出現「misaligned address」而失敗。</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>某個已安裝的套件不完整或檔案混雜</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>它的部分檔案不見了，或屬於另一個版本。安裝被中斷，或在程式開著時安裝，就會這樣。只要把這一個套件乾淨地重新安裝一次就好。</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip 找不到某個套件的適用版本</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>專案需要的套件或版本，沒有針對這個 Python 和系統發行。通常是你的 Python 比專案預期的新或舊。結尾是 +cu 的 PyTorch 版本只能從 PyTorch 自己的下載網站取得。</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>缺少：{requirement}。</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows 記憶體不足，無法載入 PyTorch</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>PyTorch 的程式庫會在每個載入它們的處理程序中保留數 GB 記憶體。你的記憶體加上分頁檔（Windows 的備用記憶體）仍然不夠。</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>資料夾名稱含有空格或特殊字元</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>有些建置工具會在空格處切斷路徑，或把 A 到 Z 以外的字元（例如中文字）變成亂碼，結果找不到檔案。在名稱單純的資料夾中建置就能避免。</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>這裡的問題出在 CUDA 工具套件的資料夾，nvcc 在其中找不到 {toolkitHeader}。請把工具套件移到 C:\CUDA 這樣的資料夾。</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>請不要重新命名 Windows 使用者資料夾：這可能會弄壞你的帳戶。</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>檔案路徑太長，超過 Windows 的限制</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>許多 Windows 程式無法處理超過 260 個字元的路徑，而建置會建立很多層的資料夾。在名稱較短的資料夾中建置就能避免。</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>只在 Windows 啟用長路徑還不夠：編譯器和 ninja 仍可能失敗。</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>程式碼是專為 Linux 撰寫的</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>專案用到 Linux 有、Windows 卻沒有的名稱或檔案。寫法上的小差異可以自動更正。如果缺少整個 Linux 標頭檔，就需要該專案的 Windows 版。</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>缺少：{unixName}。</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>使用空的 unistd.h 或從 Linux 複製一份，通常只會讓錯誤換個地方出現。</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>找不到所需的程式</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>程式碼要啟動一個獨立的程式，例如處理聲音和影片的 FFmpeg。該程式沒有安裝，或它的資料夾不在 PATH 中。</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>「pip install ffmpeg」不會安裝這個程式。</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>已安裝的套件是另一個同名專案</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>任何人都能用還沒人使用的名稱發佈套件，pip 無法知道你指的是哪個專案。已安裝的套件沒有這個程式要用的內容。請移除它，再安裝正確的那個。</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>用 pip 更新或重新安裝，裝回來的仍是那個錯誤的套件。</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>這個程式使用的 Python 無法啟動</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>它的環境指向的 Python 已被移動、移除，或從未安裝。程式本身還沒有開始執行。</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>這個 Python 缺少編譯所需的檔案</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>為 Python 編譯需要它的標頭檔，例如 Python.h。可攜版程式內附的精簡 Python 沒有這些檔案，在 Linux 上則是另外的套件。這些檔案可以補上。</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>這些檔案必須來自 Python {python}。</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>使用從其他 Python 版本複製來的檔案，做出來的套件會當掉。</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>找不到 Python 的連結程式庫</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>建置的最後一步需要 Python 的 libs 資料夾裡的檔案，例如 python312.lib。可攜版 Python 沒有這個檔案；而在虛擬環境中，較舊的 PyTorch 會找錯地方。</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib 屬於偵錯版或自由執行緒版的 Python。請用一般的 Python 以 Release 模式建置。</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>你的 Python 對這個專案來說太新了</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>該專案或它使用的某個套件，依賴新版 Python 已移除或變更的功能。有時裝一個小套件就能補回來。否則，你需要該程式碼的較新版本，或較舊的 Python。</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>缺少：{dropped}。</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>你的 Python 對這個專案來說太舊了</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>該專案用到了在你的版本之後才加入 Python 的功能。你需要較新的 Python，或該專案的較舊版本。</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>更新 pip 或套件不會改變 Python 的版本。</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>兩個套件要求的版本互相衝突</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>一個套件需要的版本是另一個所不允許的，所以安裝程式停了下來，還沒有做任何變更。訊息中列出了這兩個套件。其中一方的要求必須放寬。</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>搭配這個編譯器時，CUDA 無法使用 floor 和 ceil</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Visual Studio 2019 的某次更新改了這些函式，使 CUDA 無法在顯示卡上執行它們。許多專案後來已避開這個問題；如果沒有，稍作修改即可。</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>所需的模組沒有安裝</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>程式碼需要一個 Python 模組，而這個 Python 裡沒有。這很常見，沒有任何東西損壞。補上缺少的部分，再試一次即可。</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>缺少的套件是 {package}。</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about} 是編譯型套件，所以必須與你的 PyTorch 相容。Torchwright 會先尋找現成的版本。</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>{module} 看起來是專案中需要編譯、但從未建置過的部分。</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>直接用錯誤訊息中的名稱執行「pip install」，可能會裝上陌生人的套件，或裝進另一個 Python。</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>你的 setuptools 版本不適用於這個建置</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools 是負責執行建置的 Python 套件。新版拿掉了舊版 PyTorch 或舊專案仍在用的功能，太舊的版本又無法在新的 Python 上運作。換個版本就能解決。</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>你的 setuptools 版本是 {setuptools}。</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>只要 pip 還在自己的暫時 Python 中建置，光換版本還不夠：請加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>編譯器停止了，卻沒有說明原因</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>編譯器失敗了，卻沒有輸出任何訊息，所以記錄檔裡沒有原因。這常是因為它無法啟動或當掉了。單獨再執行這個步驟，通常能看到更多資訊。</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>把 PyTorch 裡的 ['ninja', '-v'] 改成 ['ninja', '--version']，什麼都不會編譯，還會讓之後的建置全部失敗。</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>編譯器誤讀了原始碼中的特殊字元</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>原始程式檔是以 UTF-8 儲存的，編譯器卻用你的 Windows 語言的舊編碼來讀，結果吃掉了引號或換行。加一項編譯器設定即可更正。</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>/wd4819 旗標只會隱藏提示。你不需要變更 Windows 的語言。</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>下載失敗</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>建置無法取得專案或它的某個套件。可能是網址打錯或未公開，也可能是受到網路連線、Proxy 或防火牆影響。</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>關閉憑證檢查，會讓別人有機會竄改你安裝的內容。</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>專案的鎖定檔不適用</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>鎖定檔列出了要安裝的確切檔案。這一份已過時，或是為另一類電腦產生的。它可以重新產生。</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>{locked} 本身有 Windows 版和 Linux 版。不要把它拿掉。</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>程式碼少了一行 include</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>程式碼用了一個標準名稱，卻沒有引入它的標頭檔。較舊的編譯器和 CUDA 版本剛好會順便引入它。加上一行就能解決。</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>某個命令找不到指定給它的檔案</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>執行它的資料夾與說明中要求的不同，或是它的設定中有路徑寫錯了。</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>部分原始碼沒有下載</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>專案把部分程式碼放在其他儲存庫，稱為子模組。下載 ZIP 或只執行「git clone」時，這些資料夾會是空的。只要取得它們即可。</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>「git submodule update」不加 --init 就沒有作用，也無法用在從 ZIP 檔解壓縮的資料夾。</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows 無法建立連結</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>程式嘗試建立符號連結，這是 Linux 上常見的一種捷徑。Windows 只有在開啟特殊設定後才允許這麼做，而有些安裝指令碼沒有處理好。並沒有檔案被佔用。</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>這個套件是針對其他版本的 PyTorch 建置的</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>已編譯的套件只能搭配建置時所針對的 PyTorch 版本。這個套件針對的是另一個版本，更新後常會這樣。需要重新建置，或換成相符的版本。</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>你的 PyTorch 版本是 {torch}。</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>用「pip install -U」升級套件，可能會換掉你的 PyTorch，讓其他套件失效。</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>專案用到 PyTorch 已不存在的部分</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>這些程式碼是為舊版 PyTorch 撰寫的，用到的一些名稱已被移除。常見的名稱可以自動更換，否則就需要較新版的專案。</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>用舊版 PyTorch 也可以，但它無法使用較新的顯示卡。</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>你的 PyTorch 不認得這張顯示卡</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>PyTorch 有一份可建置的顯示卡世代清單，而指定的世代不在上面。可能是顯示卡比你的 PyTorch 新，也可能是 TORCH_CUDA_ARCH_LIST 打錯了。</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} 不認得 {architecture} 世代。</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>只換較新的 CUDA 工具套件沒有用，因為這份清單在 PyTorch 裡面。</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>這些套件建置之後，PyTorch 有了變動</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>已編譯的套件只能搭配建置時所針對的 PyTorch。請重新建置這些套件，或回到原本的 PyTorch。</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>你的 PyTorch 不支援顯示卡</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch 分成純 CPU 版和 CUDA 版，這個 Python 裝的是純 CPU 版。在 Windows 上直接執行「pip install torch」就會裝到這一版，有時安裝其他東西也會連帶裝上。</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>安裝 CUDA 工具套件或設定 CUDA_HOME，都不會改變你的 PyTorch 版本。</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>建置找不到 PyTorch</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>這個套件在建置時需要 PyTorch。pip 通常會在空的暫時 Python 中建置，那裡看不到你的 PyTorch。也可能是這個 Python 還沒安裝 PyTorch。</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>這裡並沒有在建置任何東西：啟動程式所用的 Python 沒有 PyTorch。</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>只要 pip 還讓建置看不到 PyTorch，重新安裝就沒有用。</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>在 Windows 上，直接執行「pip install torch」會裝到不支援顯示卡的版本。</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>你的 PyTorch 對這個專案來說太舊</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>專案用到在你的版本之後才加入 PyTorch 的功能。你需要較新的 PyTorch，或較舊版的專案。</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>在 Windows 上直接執行「pip install -U torch」，會裝到不支援顯示卡的版本。</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>缺少 Triton 或版本不對</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton 會在程式執行時為顯示卡編譯程式碼。每個 PyTorch 版本只搭配一個 Triton 版本，而較舊的套件可能需要較舊的 Triton。</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>較新的 Triton 版本沒有 triton.{removed}。請更新需要它的那個套件。</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>這個 Triton 比 CUDA {newCuda} 還舊。較新的 PyTorch 可搭配較新的 Triton 使用。</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>這個 Triton 比你的顯示卡舊。</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>編譯好的套件缺少一部分</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>編譯好的檔案呼叫了一個函式，但它本身和它的程式庫裡都沒有這個函式。常見原因是混入了先前建置的檔案，或建置時漏掉了某個原始碼檔案或程式庫。</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>無法辨識這個錯誤</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright 還不認得這種失敗。關鍵是第一個錯誤，後面的通常都是它引起的。請上網搜尋，或把完整的記錄檔提供給套件作者。</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Visual Studio 的啟動指令碼執行失敗</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>Visual Studio 用一個指令碼來準備編譯器，但它發生錯誤而停止。通常是 PATH 變數太長或含有無效的項目，或是該指令碼在同一個視窗執行了好幾次。</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>改用 PowerShell 沒有用，因為該指令碼一律在 cmd 中執行。</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>你指定的檔案不在這個資料夾中</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip 會在執行命令的資料夾中尋找該檔案，但它不在那裡。它可能在別的資料夾中、名稱略有不同，或是還沒有下載。</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>這個 wheel 檔是給其他 Python 用的</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>wheel 的名稱會標明適用對象：cp312 代表 Python 3.12，win_amd64 代表 64 位元 Windows。這個檔案不適用於執行 pip 的那個 Python。</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>它是為 Python 3.{builtFor} 建置的。</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>重新命名檔案能讓 pip 接受它，但還是無法載入。</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>這則訊息與 PyTorch 和 CUDA 的版本無關。</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Windows 標頭檔與「min」和「max」衝突</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>某個 Windows 標頭檔把「min」和「max」換成自己的程式碼，讓使用這些名稱的標準 C++ 出錯。加一項編譯器設定就能關閉這個行為。</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>隱藏警告 C4003 之後，錯誤還是存在。</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>缺少 Windows SDK</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>編譯器已安裝，但缺少 Windows 本身的開發檔案。它們在 Visual Studio Installer 中是另一個核取方塊，名稱是 Windows SDK。</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>把 rc.exe 或個別標頭檔複製到編譯器的資料夾，只會掩蓋問題。</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Windows 標頭檔與「small」這個字衝突</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>某個 Windows 標頭檔會把所有的「small」換成「char」。PyTorch 或 CUDA 的某個標頭檔剛好用這個字當名稱，因此無法編譯。你的電腦沒有任何問題。</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>PyTorch {torch} 有這個衝突。2.12 版已解決。</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>CUDA {cuda} 的標頭檔有這個衝突。CUDA 12 已解決。</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>-Usmall 旗標不會有效，因為 Windows 是之後才定義這個字。</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>套件裝到另一個 Python 了</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>一台電腦可以有好幾個 Python，直接執行 pip 命令會使用排在最前面的那個。應用程式只看得到自己的 Python 裡的套件。</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>套件能執行，但算出的數字不對</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>套件已建置完成也能載入，但一項小測試得到錯誤的答案。請先不要依賴它。從頭重新建置，或改用其他版本的 CUDA 或專案，可能就能解決。</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>請安裝最新的 Visual C++ 可轉散發套件。</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>以 UTF-8 讀取原始程式檔，而不是用系統的字碼頁。</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>略過 torch 中一項會因編譯器翻譯過的啟動訊息而失敗的檢查。</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>允許更大的編譯檔案</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>為這次建置加上編譯器設定 /bigobj。</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>再建置一次</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>在用來建置的命令提示字元中輸入：set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>在同一個視窗中重新建置。</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>將 CUDA 的檔案複製到 Visual Studio</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>加入讓 Visual Studio 能編譯 CUDA 程式碼的四個檔案。</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 分鐘</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>在 CUDA 工具套件的資料夾中，開啟 extras\visual_studio_integration\MSBuildExtensions 並複製所有檔案。</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>在 Visual Studio 的資料夾中，依序開啟 MSBuild\Microsoft\VC、編號最大的資料夾（例如 v170）和 BuildCustomizations，再把檔案貼進去。</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>刪除專案的 build 資料夾，然後重新建置。</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>在原始碼中補上缺少的型別轉換</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>錯誤訊息會指出檔案和行號。</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>幾分鐘</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>開啟該檔案並找到那一行。</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>把大括號中的值轉換成「to」後面的型別：如果該型別是 int，就把 size 改成 static_cast&lt;int&gt;(size)。</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>儲存檔案，然後從該資料夾重新建置。</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>在原始碼中加上缺少的 include 行</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>標頭檔名稱</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>開啟該檔案，把這一行加在第一行：#include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>告訴建置 NumPy 在哪裡</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>把 NumPy 的標頭檔資料夾加到專案的 setup.py。</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>在 setup.py 開頭加上：import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>在 setup() 呼叫中加上：include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>新增缺少的 NVIDIA 程式庫</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>它可以與你現有的版本並存。</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>10 到 30 分鐘</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>如果它的名稱包含 cudnn，請從這裡取得對應版本：https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>否則，請從這裡安裝對應的 CUDA Toolkit：https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>把該檔案所在的資料夾加入 PATH（Linux 上是 LD_LIBRARY_PATH）。</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>新增 Python 的標頭檔和匯入程式庫</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>從相同版本的官方套件，補上內嵌式 Python 缺少的 Include 和 libs 資料夾。</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>約 15 MB</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>從 https://www.nuget.org/packages/python 下載對應你 Python 版本的套件，並當成 ZIP 檔開啟。</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>把裡面的 tools\include 和 tools\libs 資料夾複製到你的 python.exe 旁邊。</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>新增啟動 ComfyUI 並啟用 SageAttention 的啟動檔</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>只有明確指定時，ComfyUI 才會使用 SageAttention。你現有的啟動檔維持不變。</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>幾秒鐘</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>複製你用來啟動 ComfyUI 的 .bat 檔，在複本中的 main.py 後面加上 --use-sage-attention。</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>讓遭封鎖的檔案獲得允許</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>只有管理這台電腦的人才能變更 Windows 允許的內容。</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 分鐘</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>關閉智慧型應用程式控制後，你受到的保護會變少，而且要再次開啟可能得重新安裝 Windows。</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>如果是公司或學校的電腦，請把錯誤傳給 IT 部門。</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>如果是你自己的電腦，請試試遭封鎖套件的其他版本。Windows 也許會信任那個版本。</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>你自己建置的套件可能要關閉智慧型應用程式控制才能執行。它的開關在「Windows 安全性」的「應用程式與瀏覽器控制」中。</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>允許兩份副本同時執行</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>關閉這項檢查。這麼做常常有效，但並不安全。</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>程式可能當掉或產生錯誤的結果。</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>執行：set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>從該終端機啟動你的程式。</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>允許使用該套件的較新版本</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>較新的版本通常為更多 Python 版本提供現成的檔案。</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>專案可能無法搭配較新的版本使用。</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>在專案的 requirements.txt 或你的命令中，刪掉套件名稱後面的版本號碼。</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>如果是另一個套件要求該版本，請對那個套件也這麼做。</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>重新安裝。</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>如果你信任所有模型檔案，就允許載入它們</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>對程式載入的所有模型檔案關閉 PyTorch 的檢查，而不只是這一個。用完後請重新開啟。</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>這類檔案可以執行任意程式碼。請優先使用 .safetensors 檔案。</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>請先更新程式或節點包。作者可能已經解決了這個問題。</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>只有在你信任程式載入的每個模型檔案時才繼續。其中任何一個都可能在你的電腦上執行程式碼。</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>在命令提示字元中執行：set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>從該視窗啟動程式。</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>用完後，關閉程式和該視窗。這樣檢查就會重新開啟。</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>關閉編譯器版本檢查</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>即使 CUDA 和編譯器有一方不接受另一方，也讓它們一起運作。這是最後的手段。</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>編譯器可能會當掉，或產生結果錯誤的程式碼。</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>執行：set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>在同一個命令提示字元中重新建置。</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>保留這個 torch 的複本</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch 會刪除舊的 nightly 版本，而你建置的內容可能只適用於這一版。有了複本，Torchwright 就能在更新後回到這一版。</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>佔用磁碟約 3 GB</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>用「pip download」下載這個 torch 的 wheel，並保留該檔案。</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>詢問專案作者</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>也許已經有人解決了這個問題，或做出適合你的版本。</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>在專案的 Issues 頁面搜尋錯誤訊息。</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>如果沒有相符的結果，就在那裡建立新 issue，並附上 Torchwright 的報告。</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>使用適合你顯示卡的設定</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>大多數程式沒有最新功能也能運作，只是比較慢。</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>在程式的設定中選擇 fp16 或 fp32，不要選 bf16 或 fp8。</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>關閉 torch.compile、FlashAttention 和 SageAttention，或將注意力機制（attention）設為「sdpa」。</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>如果專案本身無法建置，請在它的 README 中尋找適用於舊顯示卡的版本。</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>建置專案自帶的編譯部分</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>它的原始碼隨專案一起提供。選擇它的 setup.py 所在的資料夾，Torchwright 就會建置它。</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>在專案資料夾中搜尋 setup.py。它常在 submodules、extensions、lib 或 ops 底下。</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>把 FOLDER 換成該資料夾的完整路徑，用你的 Python 執行：-m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>用 Torchwright 建置</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright 會為建置設定好 x64 編譯器、CUDA 和 ninja，並讓建置找得到你的 torch。</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>從「開始」功能表開啟「x64 Native Tools Command Prompt」。</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>執行：set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>將 CUDA_HOME 和 CUDA_PATH 設為工具套件的資料夾，並把它的 bin 資料夾放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>把你的 Python 的 Scripts 資料夾加入 PATH。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>用你的 Python 執行：-m pip install --no-build-isolation --no-deps，後面接上套件。</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>檢查網址和網路連線</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>找出下載失敗的原因。</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>用瀏覽器開啟錯誤訊息中的網址。如果找不到網頁，請更正網址；如果要求登入，請在那裡下載專案，再選擇其資料夾。</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>如果瀏覽器能開啟但建置不行，請檢查 Proxy 或 VPN，或換個網路試試。</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>重新建置。</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>檢查專案自己的資料夾</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>這個模組應該是專案自己的檔案之一。安裝同名的套件沒有用。</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>在專案最上層的資料夾中，用 README 提供的命令啟動程式。</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>如果模組的資料夾是空的或不存在，請重新取得專案。在另一個資料夾中執行（把 ADDRESS 換成專案網址）：git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>從頭重新建置</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>針對你目前的 torch 重新建置，不使用先前建置留下的檔案。</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>刪除專案的 build 資料夾。</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>用 pip 重新安裝，並加上 --no-build-isolation --no-deps --no-cache-dir --force-reinstall。</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>清除 torch 和 Triton 保留的核心函式</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>有些套件會在第一次使用時自行編譯，就算編譯結果因更新而失效，也仍會保留。它們會在下次啟動時重新編譯。</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>關閉 ComfyUI 和其他所有使用這個 Python 的程式。</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>刪除使用者資料夾中的 .triton\cache 資料夾，以及 %LOCALAPPDATA%（Linux 上是 ~/.cache）中的 torch_extensions 資料夾。</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>讓 PyTorch 使用自己的 CUDA 程式庫</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>LD_LIBRARY_PATH 中的 CUDA 資料夾會比它們先被搜尋。</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>在終端機中執行：unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>關閉正在使用該檔案的程式</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows 無法取代執行中的程式已載入的檔案。</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>在工作管理員中結束所有殘留的 python.exe。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>請再試一次。</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>使用 MSVC 的標準前置處理器</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>傳入較新的 CUDA 標頭檔要求的 /Zc:preprocessor。</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>執行：set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>排除 Windows 的「small」巨集</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>定義 WIN32_LEAN_AND_MEAN，讓 windows.h 略過含有該巨集的標頭檔。</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>執行：set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>執行：set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>啟用數學常數</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>為這次建置定義 _USE_MATH_DEFINES，讓編譯器認得 M_PI 等名稱。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>在用來建置的命令提示字元中輸入：set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>關閉 Windows 的 min 和 max 巨集</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>為這次建置定義 NOMINMAX。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>在用來建置的命令提示字元中輸入：set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>定義 USE_CUDA</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>讓 torch 的標頭檔略過 nvcc 在 Windows 上無法編譯的程式碼。</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>套件將無法使用 compiled autograd，不過很少有套件會用到。</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>執行：set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>執行：set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>確認採用修正後的記憶體配置</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>為這次建置定義 _ENABLE_EXTENDED_ALIGNED_STORAGE。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>在用來建置的命令提示字元中輸入：set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>在 Windows 中允許建立連結</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>開發人員模式允許一般程式建立連結。</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>在 Windows 的「設定」中搜尋「開發人員模式」並開啟它。</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>在 Windows 和 Git 中允許長路徑</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>這對 Python 和 Git 有幫助。編譯器可能還是需要路徑較短的資料夾。</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>執行：git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>以系統管理員身分開啟命令提示字元。</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>執行：reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>重新啟動電腦，然後再試一次。</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>給 Windows 更多備用記憶體</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>加大分頁檔後，Windows 就能在記憶體不足時改用磁碟。</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>32 GB 磁碟空間</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>關閉不需要的程式。也許這樣就夠了。</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>按 Win+R，輸入 SystemPropertiesPerformance，再按 Enter。</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>在「進階」索引標籤上按一下「變更」，並取消勾選最上方的核取方塊。</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>選擇「自訂大小」，在兩個欄位都輸入 32000，再按一下「設定」和「確定」。</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>取得缺少的子模組</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>下載專案放在其他 git 儲存庫的程式庫。</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>視專案而定</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>用 git clone 取得原始碼，不要下載 ZIP 檔。</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>在原始碼資料夾中執行：git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>安裝與你的 PyTorch 相符的現成版本</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>許多專案會為 PyTorch、CUDA 和 Python 的每種組合各提供一個檔案。</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>執行：python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>在專案官方的發行頁面，下載檔名中版本相同的 .whl 檔。</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>用這個命令安裝：pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>找出佔用了這個名稱的檔案</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>兩者只能載入一個，所以另一個必須移除或改名。</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>如果錯誤訊息顯示的是你自己的檔案的路徑，請把那個檔案改名。</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>如果路徑在 site-packages 中，請解除安裝那個套件，除非你還需要它。</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>在 ComfyUI 中，請更新該節點包。如果沒有用，就逐一停用其他節點包，直到它能載入。</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>找出這個程式庫的另一份副本</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright 可以讀取該套件，並指出載入的是哪一份副本。</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>（套件名稱）</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>執行：torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>如果那份副本屬於另一個程式，請把它的資料夾從 PATH（Linux 上是 LD_LIBRARY_PATH）中拿掉。</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>如果它屬於另一個 Python 套件，請更新那個套件。</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>安裝專案列出的套件</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>模組和它所屬的套件可能名稱不同，所以請以專案提供的名稱為準，不要用猜的。</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>在專案或節點包的 README 或 requirements.txt 中尋找該套件。</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>先加上 pip 的 --dry-run 選項試一下安裝，如果它會取代 torch，就不要繼續。然後用你的 Python 的 pip 安裝。</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>啟用顯示卡支援並重新建置</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>為這次建置設定 FORCE_CUDA=1，許多專案會因此納入其 CUDA 程式碼。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>在用來建置的命令提示字元中輸入：set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>用這個命令重新安裝套件：pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>釋出一些磁碟空間</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>建置需要數 GB 的空間，暫存資料夾所在的磁碟機也一樣。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>用你的 Python 執行：-m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>在 Torchwright 的「儲存空間」頁面清除舊的建置，並清理資源回收筒。</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>取得一份乾淨的程式碼</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>重新下載專案。舊資料夾會保留，你自己的變更和提交都還在裡面。</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>新副本中沒有你自己對程式碼的變更。</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>若要查看專案網址，請在它的資料夾中執行：git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>關閉程式，把專案資料夾移到安全的地方。</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>在原先存放它的資料夾中執行（把 ADDRESS 換成專案網址）：git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>把新資料夾改成舊資料夾的名稱。再把你加入的內容複製過來，例如模型、設定、節點包和 venv 資料夾。</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>取得工具</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>只下載這次建置缺少的項目。不需要系統管理員權限。</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>逐一安裝列為缺少的項目。</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>重新檢查你的設定。</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>把檔案的完整路徑告訴 pip</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>你下載的檔案多半在「下載」資料夾中。</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>在檔案總管中找到該檔案。按住 Shift 並在檔案上按右鍵，選擇「複製路徑」。</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>再次執行同一個命令，並貼上該路徑來取代檔名。</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>先載入 PyTorch，再載入其他程式庫</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>有些套件要等 PyTorch 載入後才能找到自己的程式庫。另一些則自帶舊的副本，導致 PyTorch 無法啟動。</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>開啟你要執行的 Python 檔案。</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>在所有其他 import 的上方加上「import torch」，然後儲存。</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>修改原始碼中的一行 include</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>.cu 檔很少用到 PyTorch 出錯的那個部分。</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>開啟記錄檔中顯示失敗的每個 .cu 檔，以及它引入的專案標頭檔。</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>把 &lt;torch/extension.h&gt; 換成 &lt;torch/all.h&gt;，但含有 PYBIND11_MODULE 的檔案除外。</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>查明缺少哪個檔案</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright 可以讀取該套件，並指出是哪個檔案。</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>安裝 Microsoft Build Tools</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>內含 C++ 編譯器，而且免費。</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>數 GB</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>從 https://aka.ms/vs/17/release/vs_BuildTools.exe 下載 Build Tools for Visual Studio 2022，並執行該檔案。</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>勾選「使用 C++ 的桌面開發」並安裝。</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>為 Visual Studio 新增 C++</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>讓 Microsoft 安裝程式新增 C++ 編譯器和 Windows SDK。</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>之後只能用 Microsoft 安裝程式移除。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>啟動「Visual Studio Installer」，再按一下「修改」。</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>新增 NVIDIA 的 cuDNN 程式庫</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>除了 CUDA 工具套件，這個專案還需要另外下載的 cuDNN。</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 分鐘</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>從 developer.nvidia.com/cudnn 下載對應你 CUDA 版本的 cuDNN 壓縮檔，並解壓縮。</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>把其中 bin、include 和 lib 資料夾的內容，複製到 CUDA 工具套件的同名資料夾。</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>為 Visual Studio 新增英文</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>必須安裝英文語言套件，編譯器才能顯示英文。</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>開啟 Visual Studio Installer，選擇「修改」。</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>在「語言套件」下勾選「英文」，再選擇「修改」。</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>安裝 FFmpeg 的程式庫</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>只有 ffmpeg.exe 這個程式是不夠的。</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>在 Windows 上，請取得名稱中有「shared」的建置，版本須是該套件支援的。取得網址：https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>把它的 bin 資料夾中的 DLL 檔案複製到你的 python.exe 所在的資料夾。</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>在 Ubuntu 或 Debian 上，執行：sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>安裝該程式所需的 {name} 版本</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>程式通常會註明它測試過的版本。</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>其他套件可能需要目前的版本。</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>該套件</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>（可用的版本）</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>從錯誤訊息中找出版本號碼；如果沒有，就查看專案的 requirements.txt。</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>用 pip install --no-deps 安裝 {package}，版本為 {version}。</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>安裝 C++ 編譯器</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>用系統的套件管理員安裝 gcc 和 g++。</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>約 250 MB</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>在 Ubuntu 或 Debian 上執行：sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>在 Fedora 上執行：sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>自行安裝缺少的輔助工具</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>新增錯誤訊息提到的套件或程式。</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>如果是 Python 套件，請在專案的 README 或 requirements.txt 查出確切名稱，再用 pip 安裝。</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>如果是程式，請使用官方安裝程式：Git 在 git-scm.com，CMake 在 cmake.org，Rust 在 rustup.rs，SWIG 在 swig.org。</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>關閉再重新開啟 Torchwright 或命令視窗，然後重新建置。</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>使用 Python {needed} 或更新版本</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>多個 Python 可以並存。你現有的那個維持不變。</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>從 python.org 安裝該 Python（與現有版本並存），再用它建立新環境：python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>在該環境中安裝專案。</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>新增較新的 MSVC 工具組</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>讓 Microsoft 安裝程式更新 Visual Studio 及其工具組。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>啟動「Visual Studio Installer」，再按一下「更新」。</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>如果它比 Visual Studio 2022 還舊，請另外安裝 Build Tools for Visual Studio 2022，與它並存。</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>安裝 ninja</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>為這個 Python 新增 torch 使用的建置工具。</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>不到 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>用你的 Python 執行：-m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>新增較舊的 MSVC 工具組</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>讓 Microsoft 安裝程式新增你的 CUDA 工具套件支援的工具組。現有的會保留。</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>（適用的版本）</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>在「個別元件」下勾選 MSVC x64/x86 建置工具 {toolset} 並安裝。</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>安裝 {package}</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>將它加入這個 Python。已有的套件維持不變。</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>請核對名稱：套件可以執行任何程式碼。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>用你的 Python 執行：-m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>安裝專用的 CMake</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>將這個建置工具下載到 Torchwright 自己的資料夾。你的 Python 維持不變。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>用你的 Python 執行：-m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>安裝專用的 CUDA 工具套件</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>把 NVIDIA 工具套件中建置需要的部分，下載到 Torchwright 自己的資料夾。電腦上的其他內容都不會改變。</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>需下載約 1 GB</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>（你的 torch 所用的版本）</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>從 https://developer.nvidia.com/cuda-toolkit-archive 下載 CUDA {cudaVersion}</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>安裝它，但不要勾選驅動程式。</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>安裝專用的 C++ 編譯器</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>將 Microsoft 的編譯器和 Windows SDK 下載到 Torchwright 自己的資料夾。不需要系統管理員權限，Visual Studio 維持不變。</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>安裝專用的 ninja</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>安裝 {program} 並把它加入 PATH</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>它是一個獨立的程式，所以 pip 不會安裝它。</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>該程式</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>請從它的官方網站安裝。FFmpeg 的官網是 ffmpeg.org。</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>把該程式所在的資料夾加入 PATH。</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>關閉命令視窗和你的程式，再重新啟動它們。</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>在 Linux 上安裝 Python 開發檔案</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>用系統的套件管理員安裝 Python 的標頭檔。</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>在 Ubuntu 或 Debian 上執行：sudo apt install python3-dev（其他 Python 請寫明版本，例如 python3.12-dev）</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>在 Fedora 上執行：sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>安裝缺少的套件</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>透過一次變更，新增專案需要而這個 Python 缺少的所有套件。你的 torch 維持不變。</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>如果更換了已安裝的套件，其他套件可能仍需要它目前的版本。</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>用你的 Python 的 pip 安裝它們。先加上 --dry-run 試試，如果會更換 torch，就不要繼續。</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>安裝 setuptools</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>為這個 Python 新增能搭配你的 torch 的 setuptools。</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>約 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>用你的 Python 執行：-m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>安裝缺少的系統程式庫</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>它要用系統的套件管理員安裝，而不是 pip。</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>該檔案</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>在 https://packages.ubuntu.com 上搜尋包含 {library} 的套件。例如 libGL.so.1 對應的是 libgl1。</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>執行這個命令（把 NAME 換成該套件的名稱）：sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>安裝 triton-windows</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>新增與你的 torch 相符的 Windows 版 Triton。</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>約 50 MB</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>到 https://github.com/woct0rdho/triton-windows 查詢對應你 torch 的版本</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>用你的 Python 執行：-m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>更新 Microsoft Visual C++ 執行階段</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>安裝 PyTorch 需要的 Microsoft 程式庫最新版。</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>約 25 MB</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>從 Microsoft 下載 https://aka.ms/vs/17/release/vc_redist.x64.exe 。</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>執行它並選擇「安裝」；如果出現「修復」，就選擇「修復」。</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>新增 Windows SDK</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>讓 Microsoft 安裝程式新增 Windows 本身的標頭檔和程式庫。</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>在「個別元件」下勾選一個 Windows 11 SDK 並安裝。</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>只保留一個 OpenCV</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV 有四個套件，它們會互相覆寫。名稱有 contrib 的那個包含全部功能。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>用你的 Python 執行：-m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>用你的 Python 執行：-m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>只保留一份 OpenMP 程式庫</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>只是把其他副本改名，所以你可以改回來。</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>在你的 Python 資料夾中搜尋 {library}。</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>torch\lib 中的那份維持不變，在其他每份副本的名稱後面加上 .old。</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>如果之後程式無法啟動，就把它們的名稱改回來。</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>讓 pip 來選擇其中一個版本</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>只要有一個套件不再要求確切的版本，其餘的往往就能相容。</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>專案沒有用 pip 屆時選擇的版本測試過。</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>找出訊息中出現兩次、但版本不同的那個套件。</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>在 requirements.txt 或你的命令中，刪掉該套件名稱後面的版本號碼。torch 的版本號碼請維持不變。</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>一起安裝 torch、torchvision 和 torchaudio</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>這三者必須是同一次發行、同一個來源的一組，才能正常運作。</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>如果 PyTorch 版本變了，其他已編譯的套件就需要重新建置。</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>執行「pip list」，記下 torch、torchvision 和 torchaudio 的版本。</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>開啟 https://pytorch.org/get-started/previous-versions/ 並找到你的 torch 和 CUDA 版本。</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>用這個環境的 Python 執行那裡列出的命令。</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation>把以 # 開頭的行移出巨集</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>Microsoft 的編譯器不允許在巨集的括號內出現這樣的行。錯誤訊息指出了檔案和行號。</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>在巨集的右括號之前找到以 # 開頭的行。刪除 #pragma。對於 #if，只保留適用於 NVIDIA 顯示卡和 Windows 的程式碼。</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>把另一個副本移開</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>那個檔案不屬於這個套件。它可能是你自己寫的，也可能屬於其他套件，所以 Torchwright 不會動它。</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>如果檔案在 site-packages 中，請將它移到別處。如果它名為 __init__.py，請移走它所在的整個資料夾。</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>如果它在你自己的資料夾中，請從 site-packages 裡的 .pth 檔案中移除寫有該資料夾的那一行。</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>指定你現有的 Visual Studio</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>舊的名稱在你的命令、某個指令碼或某個變數中。</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>找出舊的名稱。它在 cmake 命令、CMAKE_ARGS 或建置指令碼中的 -G 後面，或是在變數 CMAKE_GENERATOR 中。</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>把它換成你所用版本的名稱："Visual Studio 16 2019"、"Visual Studio 17 2022" 或 "Visual Studio 18 2026"。最後一個需要 CMake 4.2 或更新版本。</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>如果不確定你用的是哪個版本，請刪掉 -G 和它後面的名稱，以及變數 CMAKE_GENERATOR。CMake 會自行選擇。</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>建立第二個環境</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>另外建立一個裝有適用 torch 的 Python 環境，現有的環境維持不變。</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>需下載約 3 GB</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>你的應用程式的其他套件也必須裝到那裡。</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>（適用的 CUDA 版）</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>用你的 Python 執行：-m venv，後面接上新的資料夾。</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>從 https://pytorch.org/get-started/previous-versions/ 找出 torch {version} 的命令，並用新資料夾的 Python 執行。</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>修補 torch 的配置器標頭檔</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>比照新版 torch，重新命名參數「small」。對之後的每次建置都有效。</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>更新 torch 後，修補就會消失。</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>開啟 torch\include\c10\cuda\CUDACachingAllocator.h。</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>保留一份該檔案的複本。</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>在 StreamSegmentSize 中，把兩處 small 都改成 small_。</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>修補 torch 的 autograd 標頭檔</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>讓該標頭檔一律略過 nvcc 在 Windows 上無法編譯的程式碼。對之後的每次建置都有效。</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>開啟 torch\include\torch\csrc\dynamo\compiled_autograd.h。</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>在 packed_type() 中，把 #if 那一行縮短成：#if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>讓 torch 選擇 C++ 標準</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>在原始碼複本中移除專案指定的舊 C++ 標準。</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>自動修改可能會漏改或多改。</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>在 setup.py 中移除 -std=c++14 和 /std:c++17 之類的旗標。</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>移除 GCC 的警告旗標</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>在原始碼複本中移除 MSVC 不接受的旗標。</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>在 setup.py 中移除 -Wno-sign-compare 和 -Wextra 之類的旗標。</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>將 long 換成 int64_t</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>在原始碼複本中把這些整數改為 64 位元，和 Linux 上一樣。</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>在 C++ 和 CUDA 檔案中，把型別 long 換成 int64_t。</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>透過 nvcc 轉交 MSVC 的旗標</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>在原始碼複本中用 -Xcompiler 標示它們，以免 nvcc 把它們當成檔案。</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>在 setup.py 的 nvcc 旗標中，把每個 /flag 寫成 -Xcompiler=/flag。</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>移除遇到空格就出錯的選項</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>在原始碼複本中移除 /pathmap。沒有它，套件照常運作。</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>在 setup.py 中移除所有以 /pathmap 開頭的選項。</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>更換 Linux 專用的寫法</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>在原始碼複本中改寫只有 GCC 才接受的內容。</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>把 uint 換成 unsigned，把 __asm__ __volatile__ 換成 asm volatile，並把 and、or、not 分別換成 &amp;&amp;、||、!。</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>使用 CUDA 現行的名稱</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>在原始碼複本中取代 CUDA 已移除的名稱。</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>把 cub::Max 改成 cuda::maximum&lt;&gt;，cub::Min 改成 cuda::minimum&lt;&gt;，cub::Sum 改成 cuda::std::plus&lt;&gt;。</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>使用 torch 現行的名稱</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>在原始碼複本中更換 torch 已移除的名稱。</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>把 AT_CHECK 換成 TORCH_CHECK，並把 AT_DISPATCH 裡的 .type() 換成 .scalar_type()。</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>將 switch 常數設為 static</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>在原始碼複本的巨集中，把 constexpr 改成 static constexpr。</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>在 switch 巨集（通常位於 static_switch.h）中，把 constexpr 換成 static constexpr。</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>讓專案使用 Ninja 建置</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>在原始碼複本中啟用 Ninja，讓 CUDA 檔案交給 NVIDIA 的編譯器處理。</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>在 setup.py 中把 use_ninja=False 改為 use_ninja=True。</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>安裝適用於較舊處理器的版本</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>許多專案都提供這種版本，或在早期版本中提供過。</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>在專案的發行頁面上，尋找名稱中有「basic」或「noavx」的檔案，或改用較舊的版本。</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>把 FILE 換成該檔案的完整路徑，用你的 Python 執行：-m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>下載適用於你的 Python 的 wheel</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>查出你用的是哪個 Python，才能挑對檔案。</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>執行：python --version（可攜版程式請使用它自己資料夾裡的 python.exe）</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>下載名稱含有該版本（例如 Python 3.12 是 cp312）和 win_amd64（代表 Windows）的 wheel。請不要改檔名。</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>用同一個 Python 安裝：python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>退回較舊的 MKL</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>conda 的 PyTorch 需要一個函式，而 Intel 的 MKL 程式庫在 2024.1 版中移除了它。</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>執行：conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>安裝 {package} {version}</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>只把這個套件換成可用的版本。舊版會保留以便復原。</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>安裝 {packages}</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>這些版本必須搭配使用，所以會在一次變更中一起取代。舊版本會保留，以便復原。</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>以 UTF-8 讀取原始程式檔</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>為這次建置加上編譯器設定 /utf-8。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>在用來建置的命令提示字元中輸入：set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>減少同時編譯的檔案數</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>把同時執行的編譯器數量減半，降低記憶體用量。</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>再建置一次，而且比較慢</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>執行：set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>執行：set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>徹底移除該套件並重新安裝</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>一般的重新安裝不會清除殘留檔案，所以要先把它們清掉。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>用你的 Python 執行：-m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>在 site-packages 中，把它的殘留內容移走：它的資料夾、它的 .dist-info 資料夾，以及以 ~ 開頭的資料夾。</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>重新安裝該套件</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>取代遺失或混雜的檔案。你的 torch 維持不變。</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>再次執行當初安裝它的命令，並加上：--force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>清除殘留並重新安裝 torch</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>先前的 torch 可能留下檔案，導致現在的 torch 無法載入。</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>執行「pip list」，記下 torch 的版本。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>用你的 Python 執行：-m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>如果 site-packages 中仍有名為 torch 的資料夾，請刪除它。</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>重新建立它的環境</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>環境不能移動，而且需要當初建立它的那個 Python。</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>從 python.org 安裝專案指定的 Python 版本，安裝時勾選「Add python.exe to PATH」。</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>把專案的 venv 資料夾改名；如果設定了變數 PYTHONHOME，請移除該變數。</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>再次執行專案的安裝程式或啟動檔。</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>解除安裝裝錯的 {name}</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>把這個名稱讓給你需要的專案。</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>依照你的程式的 README 提供的網址或 wheel，安裝正確的那個。</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>修改一行 import 陳述式</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>這些函式仍然存在，只是換了名稱。</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>用文字編輯器開啟錯誤訊息中提到的最後一個檔案。</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>把「torchvision.transforms.functional_tensor」改成「torchvision.transforms.functional」，然後儲存檔案。</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>產生新的鎖定檔</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>讓專案的安裝程式重新選擇套件。</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>在專案資料夾中，在 uv.lock、poetry.lock 或 Pipfile.lock 的名稱後面加上 .old。</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>如果是 uv.lock，請執行：uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>如果是 poetry.lock，請執行：poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>如果是 Pipfile.lock，請執行：pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>從乾淨的命令視窗開始</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>排除讓 Visual Studio 啟動指令碼失敗的常見因素。</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>關閉命令視窗，再從「開始」功能表開啟新的「x64 Native Tools Command Prompt」。不要在裡面再次執行 vcvars。</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>如果還是失敗，請在「開始」功能表搜尋「編輯您的帳戶的環境變數」並開啟 Path。移除重複或已不存在的項目，以及所有引號。</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>如果還是失敗，請開啟 Visual Studio Installer，依序選擇「更多」和「修復」，然後重新啟動電腦。</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>重新安裝 PyTorch 要求的套件</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip 會保留 PyTorch，並把它的輔助套件還原成適用的版本。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>用你的 Python 執行：-m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>更換 torch</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>安裝適用的 CUDA 版 torch，以及搭配的 torchvision 和 torchaudio。舊版會保留以便復原。</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>這個 Python 裡所有已編譯的擴充模組都必須重新建置。</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>記下目前的版本，查詢方式：-m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>從 https://pytorch.org/get-started/previous-versions/ 找出 torch {version} 的命令，並用你的 Python 執行。</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>讓編譯器回報真正的 C++ 版本</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>為這次建置加上編譯器設定 /Zc:__cplusplus。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>在用來建置的命令提示字元中輸入：set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>單獨重新執行失敗的命令</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>只執行失敗的那個命令，以取得它本身的訊息和結束代碼。</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>執行記錄檔中顯示失敗的編譯器命令。</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>執行：echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>把所有輸出貼到 Torchwright。</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>還原 torch 的 ninja 命令</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>復原對 torch 的一處修改，它讓 ninja 什麼都不編譯。</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>開啟 torch\utils\cpp_extension.py。</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>把 command = ['ninja', '--version'] 改回 command = ['ninja', '-v']。</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>回到先前的 torch</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>裝回你的擴充模組建置時所針對的 torch。</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>需要較新 torch 的套件將無法運作。</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>（先前的版本）</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>啟動 Microsoft 的 Build Tools 安裝程式</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>下載官方安裝程式，驗證 Microsoft 的簽章，再請它安裝 C++ 編譯器和 Windows SDK。</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>針對正確的 GPU 架構建置</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>只針對你的 GPU、torch 和 CUDA 工具套件都支援的架構建置。</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>（你的 GPU 的運算能力，例如 8.6）</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>執行：set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>（你的 GPU 的運算能力，去掉小數點，例如 86）</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>把以下內容加到 cmake 命令中；如果使用 pip，則加到變數 CMAKE_ARGS 中：-DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>在路徑較短的資料夾中建置</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>在路徑較短、不含空格或特殊字元的資料夾中建置。</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>把原始碼複製到路徑較短的資料夾，例如 C:\b。</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>建立 C:\t，然後執行：set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>略過僅限 Linux 的套件</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>許多專案雖然列出這類套件，但沒有它也能執行。</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>用文字編輯器開啟專案的 requirements.txt。</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>在該套件那一行的開頭加上 #，然後儲存。</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>重新安裝。如果程式之後仍要求該套件，就表示它需要 Linux 或 WSL。</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>在專案資料夾中執行它</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>相對路徑（例如 main.py）會在執行命令的資料夾中尋找。</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>用 cd 命令進入 README 指定的資料夾，並確認檔案就在那裡。</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>如果你在啟動檔中設定了路徑，請更正或刪掉它。然後再次執行命令。</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>用程式自己的 Python 啟動它</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>它需要的套件可能已經裝在它自帶的 Python 裡了。</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>如果程式有 run.bat 之類的啟動檔，請使用它。</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>否則，如果它有 venv 資料夾，請先在程式的資料夾中執行：venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>如果它使用 conda，請先執行（把 NAME 換成它的環境名稱）：conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>使用其他 CUDA 工具套件</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>改用另一個已安裝、適用於你的 torch 和編譯器的工具套件來建置。</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>使用其他 MSVC 工具組</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>改用另一個已安裝、你的 CUDA 工具套件也支援的工具組來建置。</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>在新的命令提示字元中執行 vcvarsall.bat x64 -vcvars_ver=，後面緊接工具組的版本。</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>建置這個套件的其他版本</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>建置適用於你的 torch 的原始碼版本。</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>（適用於你的 torch 的標籤）</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>在原始碼資料夾中執行：git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>更新 ComfyUI 和節點包</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>它們的最新版本通常彼此相容。</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>更新 ComfyUI。可攜版請開啟 update 資料夾並按兩下：update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>在 Manager 中更新節點包，然後重新啟動 ComfyUI。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>更新 NVIDIA 驅動程式</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>較新的驅動程式也能執行針對舊版 CUDA 建置的程式。</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>從 https://www.nvidia.com/drivers 下載你的 GPU 適用的驅動程式並安裝。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>重新啟動電腦。</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>更新 {name}</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>較新的版本通常已經解決了這個問題。</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>先在下一個命令加上 --dry-run 試一下，如果它會取代 torch，就不要繼續。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>用你的 Python 執行：-m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>使用較新的系統程式庫</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>建置該套件所用的 Linux 比現在執行它的 Linux 新。</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>如果名稱以 GLIBC_ 開頭，請安裝該套件的較舊版本，或在這台電腦上建置它。</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>否則，在 conda 環境中執行：conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>用 CUDA 12 建置</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>CUDA 12 還有這些名稱。它需要為 CUDA 12 建置的 torch。</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>在「建置套件」中開啟「使用其他 torch」，安裝名稱以 cu126、cu128 或 cu129 結尾的版本。</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>讓編譯器顯示英文</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>要求編譯器顯示英文訊息，並略過 PyTorch 中會因翻譯過的訊息而出錯的檢查。</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>在命令視窗中執行：set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>執行：set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>更改原始碼中捨入函式的名稱</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>把 floor 改成 floorf，ceil 改成 ceilf，round 改成 roundf。</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>使用完整的 Python</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>這個模組屬於 Python 本身，但可攜版和精簡版 Python 不包含它。pip 無法新增它。</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>在 Windows 上，請使用來自 python.org 的 Python，安裝時勾選所有選項。</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>在 Linux 上，請用系統的套件管理員新增它，例如 python3-tk 或 python3-venv。</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>使用較新的 C++ 編譯器</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>保留現有的 gcc，另外安裝較新的版本。</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>安裝你的 CUDA 工具套件接受的版本。若要在 Ubuntu 或 Debian 上安裝版本 11，請執行：sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>在同一個終端機中執行：export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>從該終端機開始建置。</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>改用 Ninja 建置，不用 Visual Studio</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>讓 CMake 使用 Ninja，這樣 Visual Studio 裡就不需要 CUDA 檔案。</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>執行：set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>使用較舊的 C++ 編譯器</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>另外安裝較舊的 gcc，與現有版本並存。錯誤訊息會指出適用的最新版本。</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>安裝該版本。例如在 Ubuntu 或 Debian 上安裝第 12 版，請執行：sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>在同一個終端機中執行：export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>移到名稱單純的資料夾</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>適用於 Python 本身的路徑含有空格或特殊字元的情況。</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>建立一個資料夾（例如 C:\AI），名稱只用字母 A 到 Z，不含空格。</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>把可攜版 Python 移到那裡，或在那裡建立新環境。</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>用那個 Python 重新建置。</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>使用專案指定的版本</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>較舊的專案往往只能搭配當時的 Python。</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>在專案的 README 中找出它的 Python 版本和安裝 PyTorch 的命令。</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>把 PyTorch 的下載網站告訴 pip</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>pip 不會自己去那裡尋找。</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>再次執行你的 pip 命令，並加上：--extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>使用 CUDA 工具套件內建的 CUB</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>CUDA 11 以上版本都內建適用的版本。</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>如果設定了變數 CUB_HOME，請將它移除。</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>如果你曾把別的 cub 資料夾複製到工具套件中，請放回原本的資料夾，或重新安裝工具套件。</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>讓 Python 以 UTF-8 讀取檔案</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>為這次建置啟用 Python 的 UTF-8 模式。</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>在命令視窗中執行：set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>建置時電腦卡住</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>一切都變慢了，或建置看起來停住不動。</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>磁碟還沒滿。</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>這台電腦有 {memory} GB 記憶體和 {cores} 個核心。如果不加限制，建置會在每個核心各執行一個編譯器，每個都可能佔用 4 GB 以上。</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>你看到什麼狀況？</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>整台電腦變慢或沒有回應</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>電腦正常，但建置很久都沒有輸出</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>很可能是同時執行太多編譯器，把記憶體用光了。</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>建置很可能還在進行：pip 會隱藏輸出，而大型套件要花好幾個小時。用 Torchwright 建置時，會顯示已完成的檔案數和剩餘時間。</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>DLL 載入失敗（DLL load failed）</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>套件已安裝，但匯入失敗。</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>用 Torchwright 建置的套件都沒有因 PyTorch 變動而失效。</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python、PyTorch 和顯示卡驅動程式彼此相容。</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>這個 Python 裡已編譯的擴充模組都能匯入。</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>「DLL load failed」後面寫的是什麼？</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>找不到指定的程序（The specified procedure could not be found）</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>找不到指定的模組（The specified module could not be found）</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>動態連結程式庫 (DLL) 初始化例行程序失敗（A DLL initialization routine failed）</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>其他內容，或我不知道</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>這個套件很可能是針對其他版本的 PyTorch 建置的。</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>缺少套件需要的程式庫。</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>找到了程式庫，但它啟動失敗。</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>你還留著錯誤的文字嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Paste everything that the console printed, from your command to the end. Torchwright finds the cause in it.</source>
        <translation>請貼上主控台輸出的所有內容，從你的命令一直到結尾。Torchwright 會從中找出原因。</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright 沒有找到原因。請匯出報告並交給套件的維護者，裡面有他們會需要的資訊。</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>沒有可用的核心映像（No kernel image is available）</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>套件能匯入，但一用到顯示卡就失敗。</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>只有某一個套件或節點會這樣嗎？</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>不是，只要用到顯示卡都會</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>已編譯的套件只含有建置時所針對的顯示卡的程式碼。</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>裝不起來</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip 出現錯誤而停止，或裝完後找不到套件。</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>編譯器、CUDA 工具套件和建置工具都適用於這個 PyTorch。</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>安裝最後是什麼狀況？</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>出現很長的錯誤訊息</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>顯示成功了，但我的應用程式找不到該套件</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>顯示「is not a supported wheel on this platform」</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>顯示「存取被拒」（Access is denied）</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>其他狀況</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>pip 很可能把它裝到另一個 Python，而不是你的應用程式用的那個。請用 Torchwright 建置，並選擇應用程式自己的 Python。</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>那個 wheel 是給其他 Python 或系統用的。</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>很可能有執行中的程式佔用了套件的某個檔案。</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>昨天還能用</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>更新後有些功能不能用了。</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>出問題之前有什麼變動？</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>我更新了應用程式，或新增了節點或套件</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>我換了顯示卡</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>錯誤有提到 NumPy 嗎？</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>這次更新很可能帶來新的 NumPy，而某個舊套件不是針對它建置的。</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>這個模組是 ComfyUI 的一部分。請在 ComfyUI 中執行這段程式碼。</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>用這次建置的 GPU 架構取代專案自己的清單，因為其中有些架構 CUDA 已不再支援。</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>把 CHECK_EQ 及同類名稱改成 PyTorch 現行的 TORCH_CHECK_EQ 等名稱。</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>讓 setup.py 針對所選的 GPU 架構建置，即使這台電腦沒有這種 GPU。</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>把專案寫死的 C++ 標準提高到這個 torch 需要的 C++17。</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>把專案寫死的 C++ 標準提高到這個 torch 需要的 C++20。</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>移除 setup.py 中只有 GCC 認得的設定。</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>換掉 setup.py 中已被 Python 3.12 移除的 imp 模組。</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>把專案的標頭檔資料夾從相對路徑改成絕對路徑，因為編譯器在另一個資料夾中執行。</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>在專案指定舊版 C++ 程式庫時，改為針對與這個 torch 相同的 C++ 程式庫編譯。</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>將 long 換成 int64_t，因為專案用 long 讀取 64 位元張量，而它在 Windows 上只有 32 位元。</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>把 TH 和 THC 的矩陣乘法換成現行的寫法。</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>配合 PyTorch 已移動的標頭檔，以及它已改由標準程式庫提供的名稱進行修改。</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>改寫 switch 巨集的 lambda 中 MSVC 無法編譯的部分。</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>改寫 GCC 會自動轉換而 MSVC 不接受的數值。</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>改寫 GCC 接受而 MSVC 不接受的寫法。</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>改寫只能針對 2017 年之前的 GPU 編譯的核心函式程式碼。</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>把 setup.py 中對 torch 的呼叫更新為現行寫法。</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>換掉 setup.py 中已被 setuptools 移除的 pkg_resources。</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>換掉 CUDA 13 已從 CUB 和 Thrust 移除的名稱。</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>換掉 CUDA 已移除的函式和欄位。</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>換掉 PyTorch 已移除或棄用的內容，例如 THC、AT_CHECK 和 .type()。</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>依 CUDA 13.2 的要求，為 CUB 的就地掃描同時指定輸入和輸出。</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>引入較新的編譯器不再順帶引入的標準標頭檔。</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>引入那些不再由 Thrust 其他標頭檔順帶引入的 Thrust 標頭檔。</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>啟用 Ninja，它能同時編譯多個檔案。</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>以 4 位元或 8 位元載入和訓練模型。不必建置。</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>Mamba 及類似語言模型中使用的快速卷積。</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>在 GPU 上清理、簡化網格並展開 UV。TRELLIS.2 需要它。</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>GPU 上的 NumPy，用於補幀等。會選用對應你 torch 的 CUDA 的 wheel，不必建置。</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>Hunyuan3D 處理紋理所需的光柵化器。</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>用更少的記憶體訓練大型模型，並加速 XTTS 等語音程式。</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>編譯兩個 Adam 最佳化器和 Transformer 推論部分。其餘部分由 DeepSpeed 在程式第一次用到時編譯。</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>在 Windows 上，DeepSpeed 的安裝指令碼需要先裝好 Git。</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>原版高斯潑濺（Gaussian splatting）程式碼的光柵化器。</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>這是 gaussian-splatting 使用的版本。若用於其他專案，請建置該專案附帶的資料夾。</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>繪製 3D 生成器 TRELLIS 的輻射場。</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>把 3D 距離場轉換成網格，用於 TripoSG 等生成器。</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>為 H100 顯示卡設計的快速注意力機制，也能在 RTX 30 和 40 上執行。建置非常耗時。</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3 的速度優勢要在 H100 顯示卡上才能發揮。在這個 GPU 上，除非你的程式要求第 3 版，否則請使用 flash-attn。</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>使用這個 CUDA 時，專案會從 NVIDIA 下載另一個編譯器到你個人資料夾下的 .flashattn。使用 CUDA 12.8 或 13 則不會。</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>語言模型適用的快速精確注意力機制。建置非常耗時。</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>移除專案寫死的 C++17，因為這個 torch 需要 C++20。</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>用 Triton 撰寫的稀疏卷積。TRELLIS.2 需要它。</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>它在建置時會把調校結果儲存到你個人資料夾下的 .flex_gemm。復原不會刪除這些結果。</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>即使使用現成的 wheel，Triton 執行時仍需要 Python 的 include 和 libs 資料夾。</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>快速計算影像相似度，用於高斯潑濺。</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>來自 Nerfstudio 專案的高斯潑濺核心函式。</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>第一次使用時會自行編譯的深度學習框架。</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Jittor 需要 numpy 1，請給它一個專屬的環境。</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>第一次匯入時（例如安裝後的測試），Jittor 會下載自己的編譯器和 CUDA，而且不檢查憑證。</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>第一次匯入時，Jittor 會下載自己的程式庫並自行編譯。使用 CUDA 13 時這會失敗。</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>採用 Jittor 1.3.8.5，因為 MSVC 無法編譯之後的版本。</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>NVIDIA 的 3D 深度學習程式庫。</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>透過 Python 在 GPU 上執行 GGUF 語言模型。</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>它需要 CUDA 的程式庫才能執行。這些程式庫可以來自已安裝的工具套件，也可以來自你的程式先匯入且 CUDA 主要版本相同的 torch。</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>狀態空間層，有些語言和音訊模型用它取代注意力機制。</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>這個版本包含 Mamba 和 Mamba-2。安裝 causal-conv1d 後，兩者都會執行得更快。</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>啟用這個專案用到的數學常數。</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>更快地填補 Hunyuan3D 紋理中的空缺。不需要 CUDA。</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D 只會在自己的 differentiable_renderer 資料夾中尋找這個模組。請選擇該資料夾並就地建置。</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>針對每個像素鄰域的注意力機制，用於影像和影片模型。不必建置。</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>如果沒有適用的 wheel，請把它的儲存庫 URL 提供給 Torchwright，試著編譯看看。</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>以 4 位元執行 FLUX、Qwen-Image 等影像模型，所需的 GPU 記憶體大幅減少。</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>在這個 GPU 上，請使用 Nunchaku 的 FP4 模型。INT4 模型適用於較舊的顯示卡。</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>NVIDIA 的可微分算繪器，許多 3D 生成工具都會用到。</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>為 TRELLIS.2 的預覽提供光照和著色。</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>它的光照功能需要 nvdiffrast。請同樣用 Torchwright 取得。</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>在網格和 TRELLIS.2 的體素之間轉換。</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>沒有 OpenCV、cumesh、flex-gemm 和 nvdiffrast，O-Voxel 就無法載入。請先用 Torchwright 取得後三個：pip 上的 cumesh 是另一個專案。</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>執行人臉、姿勢和背景模型。會選用對應你 torch 的 CUDA 的版本，不必建置。</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>點雲的取樣和分組，許多 3D 網路都會用到。</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>PyTorch 本身，適用於沒有現成下載可用的 GPU 或 CUDA 版本。需要好幾個小時。</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>請在新環境中建置，之後再重新建置每個擴充模組。請先安裝 cuDNN 和 MKL，否則它執行起來會很慢。</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9 編譯 PyTorch 的某個檔案時會當掉，因此略過 segment_reduce。</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>Meta 的 3D 深度學習程式庫。</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>避免名為「small」的 Windows 巨集破壞 CUDA 的某個標頭檔。</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>為影像和影片模型（例如 ComfyUI 裡的模型）加速注意力運算。</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>在這個 GPU 上，SageAttention 只透過 Triton 執行，需要 triton-windows 3.2。</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>移除專案中的一個編譯器選項，它會因 Python 資料夾名稱中的空格而出錯。</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>啟動 ComfyUI 時請加上 --use-sage-attention。如果 Wan 或 Qwen-Image 輸出全黑，請在 KJNodes 中選擇 sageattn_qk_int8_pv_fp16_cuda。</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>RTX 50 顯示卡適用的 4 位元注意力機制。實驗性功能。</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>在 Windows 上，它可能建置成功，執行時卻出現「misaligned address」。GPU 測試會顯示你的是否如此。</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>在高斯潑濺開始時尋找每個點的最近鄰。</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>引入這個專案的舊複本遺漏的 float.h。</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>可加速影片模型的稀疏注意力機制。RadialAttention 需要它。</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>用於點雲和 TRELLIS 等 3D 生成器的稀疏卷積。不必建置。</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>小巧快速的神經網路和雜湊網格，供 NeRF 工具使用。</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>用於圖和點雲的鄰居搜尋與取樣（PyTorch Geometric）。</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>更快的半精度線性層（cublas_ops）。</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>對數值分組求總和與最大值，用於圖網路（PyTorch Geometric）。</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>在 PyTorch 中把模型壓縮到 8 位元或 4 位元。不必建置。</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>在 Windows 上，torchao 沒有自己的核心函式，而是使用 torch 和 Triton 的核心函式。</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>來自 MIT 的點雲稀疏卷積。不必建置。</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>PyTorch 的影像運算子和模型。</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>在這台電腦上編譯的 torchvision 無法用 GPU 解碼 JPEG 影像：否則 Windows 會找不到所需的程式庫，導致所有影像函式都失敗。</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>在這台電腦上編譯的 torchvision.io 會缺少下列影像解碼器，因為沒有安裝它們的程式庫：{missingFeatures}。大多數程式用 Pillow 讀取影像，不需要它們。</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>SageAttention 和 torch.compile 需要的 GPU 編譯器。不必建置。</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>在 Linux 上，Triton 會隨 torch 一起安裝。</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>為 3D 生成器 TRELLIS 排列體素的順序。</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>節省記憶體的注意力機制，以及其他 Transformer 基礎元件。</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Python 套件。留空則使用 pip 自己的設定。</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch 及其搭配的套件。</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>現成的 wheel 和原始碼壓縮檔。鏡像站網址會加在 GitHub 網址的前面。</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>部分現成的 wheel。</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>設定 {cudaSwitch}，以免專案略過顯示卡用的程式碼。</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>設定 {cudaOption}，以免專案略過顯示卡用的程式碼。</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>設定 {errorSwitch}，以免專案隱藏編譯失敗。</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>設定 {buildSwitch}，讓專案編譯它的程式碼，而不是自行下載 wheel。</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>這個專案的 setup.py 可能會自行下載 wheel。Torchwright 會像對待其他 wheel 一樣測試它。</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>略過 torch 標頭檔中 nvcc 在 Windows 上無法編譯的部分。</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>避免名為「small」的 Windows 巨集破壞 torch 的某個標頭檔。</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>啟用這個 CUDA 版本要求的新版 MSVC 前置處理器。</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>請更正這個檔案，或改選另一個。</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>%1 的巢狀層級太深。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>%1 必須包含一個 JSON 物件。</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>必須是加上引號的文字</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必須是 true 或 false</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必須是整數</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>必須是數字</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>必須是文字清單</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必須是物件</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>必須是物件清單</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>在 %1 中，欄位「%2」%3。</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>無法辨識</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>這個套件只提供現成的 wheel，但目前無法取得。</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>已使用先前建置 %1 的 wheel。</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>%1 裡沒有可建置的內容：沒有 setup.py 或 pyproject.toml。</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>請選擇含有其中一個檔案的資料夾。</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>新套件沒通過測試，目前仍維持安裝。</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>正在單獨執行失敗的命令</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>wheel 已建置完成，但裡面沒有 CUDA 核心函式。</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>安裝 %1 %2</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>它要求 %1。它是為你現有的 torch 建置的，該 torch 維持不變。</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>上次嘗試得到的 wheel 只是缺少其他套件，因此不會重新編譯。</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>建置絕不會取代你的 torch。請將這個 wheel 安裝到新環境。</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>現成的 wheel 沒通過測試，因此改從原始碼建置。</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>請選擇其他版本，或提供專案的 git URL。</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>索引中沒有這個版本可供編譯的原始碼，也沒有可用的 wheel。</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>請檢查網址，或下載該 wheel 後選擇它的檔案。</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>已使用 %2 發行的 %1。</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>尚未選擇 Python。</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>請選擇執行你的應用程式的 python.exe。</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>該建置仍在執行。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>請等它結束，或先取消。</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>無法使用修正 %1 繼續建置：%2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>專案向 nvcc 指定 %1 的地方，已改為傳入 %2。</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>對方暫時不再接受要求。</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>請過一小時再試。</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>無法讀取 %1 的回應。</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>請檢查網址、網路連線和 Proxy，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>%1 沒有名為 %2 的分支、標籤或提交。</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>請選擇其他版本。</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1 位於原始碼資料夾之外。</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>請改為建置並安裝。</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>建置沒有產生已編譯的檔案，因此沒有可放置的內容。</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>正在解壓縮套件</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>將 %1 的已編譯檔案放入 %2</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>裡面沒有適用於 %1 架構 GPU 的程式碼，只有適用於 %2 的程式碼。</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>它的下列檔案只含適用於其他 GPU 的程式碼：%1。</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>暫存資料夾空間不足，無法解壓縮 %1。</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>請釋放一些磁碟空間，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 不是 wheel，或已損壞。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>請重新下載。</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>「%1」既不是檔案，也不是這個 Python 的模組或套件。</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>請提供 .whl、.pyd、.dll 或 .so 檔案，或程式匯入時使用的名稱。</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>%1 需要符號 %2，但它的程式庫裡都沒有。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>%1 需要 %2，但搜尋的資料夾裡都沒有。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>%1 需要 %2，但後者已損壞、被鎖定，或是給另一種處理器用的。</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>%1 需要符號 %2，但 %3 中沒有。</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>載入那份副本，是因為它的資料夾在 %1 中。</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>%1 本來可以用，但搜尋在找到它之前就停止了。</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>%1 是為另一個 Python 或系統（%2）製作的。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>%1 已損壞，或是給另一種系統或處理器用的。</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>這些檔案將無法載入，但該套件沒有它們多半也能用：%1。</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>套件能匯入，但它的檔案 %1 在這裡無法載入：%2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>除了套件，wheel 裡還有 %1。其中有些無法單獨匯入：%2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>已編譯的程式碼可以載入。套件的 Python 程式碼在 %1 用到了你的 torch 沒有的名稱：%2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>已編譯的程式碼可以載入。出錯的是 Python 程式碼，位於 %1：%2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在匯入 %1</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>正在 GPU 上測試</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>這些工具先前已通過試編譯。</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>已編譯的檔案位於 %1。沒有安裝任何東西。</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>它們可以載入，但使用它們的 Python 程式碼出錯了：%1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>它們可以從那裡載入；未在 GPU 上測試。</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>wheel 已就緒，但尚未安裝或測試。</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>wheel 已產生，但沒有安裝，也沒有測試。</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>已安裝，並通過 GPU 測試。</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>已安裝。可以匯入，但未在 GPU 上測試。</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>它還需要：%1。</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>建置還沒結束，Torchwright 就被關閉了。</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>新套件仍處於已安裝狀態，且可能未經測試。若要取消安裝，請復原變更 %1。</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>新套件尚未通過測試，因此已復原到安裝前的狀態。</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>正在檢查這台電腦</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>正在套用修正</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在規劃</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>正在尋找現成的 wheel</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>正在取得原始碼</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>試編譯</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在編譯</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安裝</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在測試</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中斷</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>建置進行中。</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>這台電腦目前還無法建置它。沒有編譯任何內容。</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>建置已取消。已安裝的套件維持原狀。</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>建置失敗。已安裝的套件維持原狀。</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>還沒有任何建置。</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>請先建置套件，或選擇記錄檔。</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>找不到建置 %1。</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>歷程記錄會列出各次建置。</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>請將它放回原處，或重新選擇套件。</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>配方 %1 遺失或已損毀。</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>編譯器</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具套件</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU 架構</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>實際執行的命令</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>需要修正的問題</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>發行者</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>計畫已與你確認過的不同。以下部分有變動：%1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>沒有做任何變更。請返回並確認新的計畫。</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>它會匯入 %1，卻沒有將其列為需求項目。</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>只有 git 才能從 %2 取得子模組 %1。</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>請從 https://git-scm.com 安裝，或下載原始碼後選擇其資料夾。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下載 %1</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>建置 %1 沒有變更原始碼，因此沒有修補檔。</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>如果它用的是現成的 wheel，請從原始碼重新建置。</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>已修補建置用的原始碼複本：%1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>修補程式「%1」沒有對這份原始碼做任何變更。</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>wheel 裡沒有可供建置的原始碼。</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>git 執行失敗</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>無法連上 %1，或它不是 git 儲存庫。</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>請檢查網址和網路連線。</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>無法取得套件的子模組。</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>請檢查網路連線，然後再試一次。</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>這份原始碼需要 git，但尚未安裝。</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>正在嘗試不用 git 下載。</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>請改用它的 git 網址建置。</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>這份原始碼不是用 git clone 取得的，因此無法取得其子模組。</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>無法建立資料夾</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>%1 超過 2 GB。</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>請將第一個錯誤前後的內容複製到新檔案，再開啟該檔案。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>無法讀取 %1：%2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>請選擇建置的記錄檔。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 不是文字檔。</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>如果是壓縮檔，請先解壓縮；也可以將建置的輸出複製成文字。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>請複製建置輸出的所有內容，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>%1 儲存為 %2 格式，而不是純文字。</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>請開啟它，選取並複製記錄檔的文字，然後貼過來。</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>正在讀取記錄檔</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 是資料夾。</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>這份記錄檔不全是 UTF-8 編碼，因此可能遺失了部分文字。</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>這份記錄檔不全是 %1 編碼，因此可能遺失了部分文字。</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>從第 %1 行起，與已知錯誤相似的行太多，無法逐一完整檢查，因此可能漏掉了某個原因。如果結果與實際不符，請把第一個錯誤前後的內容複製到新檔案中。</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>這不會讓建置有任何改變。</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>請試試其他修正。</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>修補程式「%1」，套用於原始碼複本</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>下次建置會使用 %1。</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>只影響下次建置，你的檔案維持不變。</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>已安裝的其他 CUDA 工具套件都不適用。</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>已安裝的其他 MSVC 工具組都不適用。</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>建置已經是一次只編譯一個檔案了。</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>同時編譯的檔案數：%1。</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>沒有同時適用於 GPU、torch 和 CUDA 的架構。</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>下次建置會在路徑短、名稱單純的資料夾中進行。</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>下次建置不會沿用先前建置的任何內容。</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>這份原始碼不是含有子模組的 git 儲存庫。</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>請改用專案的 git URL 建置。</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>下次建置會取得所有 git 子模組。</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>這份原始碼沒有其他版本可選。</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>「%1」不是版本號碼。</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright 絕不會執行貼上的記錄檔中的命令。</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>請用 Torchwright 建置這個套件。</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>失敗的命令會單獨再執行一次。</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>來自 %1 的安裝程式沒有有效的 Microsoft 簽章，因此未啟動。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>請再試一次。如果又發生，可能是 Proxy 或防毒軟體更動了下載內容。</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1 已經安裝。</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>為 %1 啟動 Microsoft 安裝程式。Windows 會要求系統管理員權限。</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>這些快取是空的。</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>這些資料夾中的檔案會被移除，並保留備份以便復原。</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 沒有 %2。</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>請依照步驟手動操作。</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>已損毀</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>Torchwright 無法替你完成「%1」。</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>修正「%1」需要較新版的 Torchwright。</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>「%1」現在要做的事與預覽中顯示的不同，因此沒有套用。</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>請查看新的預覽，然後再次同意。</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1，來自 %2（%3），存入 %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>之後可以在「變更」中復原。</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>這次建置不缺少 Torchwright 能取得的任何工具。</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>%1 %2 安裝在 %3 中。程式只看得到它自己的 Python 裡的套件。</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>這份記錄檔來自 %1，而這台電腦執行的是 %2。在這裡修正不會改變那邊的任何東西。</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>這份記錄檔來自 %1 中的 Python，但修正會變更的是 %2 中的那個。</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>這份記錄檔來自 Python %1，但修正會變更的是 %3 中的 Python %2。</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>沒有名為 %1 的修正。</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>可用的修正有：%1。</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>不確定需要哪個套件。</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>「%1」不是套件名稱。</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>這會取代 torch，因此沒有做任何變更。</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>更換 torch 是另一項獨立的修正。</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>你的 torch 需要 %1，所以此版本無法與它搭配使用。</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>這個 Python 沒有 torch。</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>已知的 triton-windows 版本都不適用於這個系統和 torch。</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>下列項目沒有適用於這個 Python 的 wheel，必須當成個別的套件建置：%1。</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>已安裝：%1。</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>它還要求 %1，這部分維持原狀。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>沒有做任何變更。</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>下載下列項目並安裝到 %1。</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1，取代版本 %2</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>它們需要的套件（若缺少或不相容）</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>它們需要的套件（若缺少）</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>不進行編譯：需要編譯的套件會被略過，並在事後列出</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>「%1」不是有效的需求項目。</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>請每行寫一個，例如：numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>專案會從自己指定的網址取得它。請用該網址建置。</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>在 PyPI 上，該名稱屬於另一個專案。它的來源請查看 README。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略過 %1。%2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>它的版本必須與你的 torch 相符。</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>需求項目超過 %1 個。</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>這些套件都已經安裝。</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>%1 裡沒有這個修補程式要修改的文字。</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>%1 不需要修補。</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>會修補 torch 的一個檔案，舊檔會保留以便復原。</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>已修補 %1。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>之後請用 %1 啟動你的應用程式。</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>會建立一個新檔案，作為 %1 的複本。</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>這個 Python 沒有支援 CUDA 的 torch。</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA 只以安裝程式的形式提供 CUDA %1。</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Microsoft 可能更動了下載內容。請使用啟動 Microsoft 的 Build Tools 安裝程式的修正。</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>磁碟已滿：這些工具需要 %2 中約 %1 的空間，而可用空間為 %3。</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>請釋出一些空間，或在「設定」中選擇其他磁碟機上的資料儲存資料夾。</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>請在「設定」中選擇其他套件索引，或稍後再試。</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1 沒有提供 %2 的雜湊值。</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>約需下載 %1，佔用磁碟 %2。一般網速下約需 %3 分鐘。</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>正在查詢 %1</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>從 %2 下載 %1。</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>這項修正僅適用於 Windows。</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>請用系統的套件管理員安裝 %1。</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>這個 Python 已有標頭檔和匯入程式庫。</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>從 NuGet 下載 Python %1，而且只新增這些資料夾。</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>Microsoft 沒有提供適合這次建置的編譯器。</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>已知的 torch 版本都無法同時搭配這組 GPU、驅動程式和 Python。</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>把你保留的複本安裝到 %1。</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>不確定你先前用的是哪個 torch。</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>復原「%1」。如果其檔案後來有變動，則改為下載 torch %2。</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1 無法建立環境。</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>新環境會使用 Python %1，這個版本同樣太舊。</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>請先選擇較新的 Python。</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>之後請使用 %1。</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>這個 Python 缺少 %1。</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>torch %1 的複本位於 %2。</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>把 %1 打包到新的資料夾。不會下載任何內容，你的 Python 維持不變。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>Microsoft 安裝程式已結束，但仍缺少工具組。</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>已安裝的 Visual Studio 都沒有提供需要的元件。</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>請安裝 Microsoft C++ Build Tools。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>Microsoft 安裝程式已完成。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>Microsoft 安裝程式已完成。建置前請重新啟動 Windows。</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>Microsoft 安裝程式需要系統管理員權限。</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>請洽詢這台電腦的系統管理員。</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>另一項安裝正在進行。</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>請等它完成並關閉，然後再試一次。</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio 正在使用中。</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>請關閉它並結束所有建置，然後再試一次。</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>這台電腦不符合 Visual Studio 的需求。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>請啟動「Visual Studio Installer」查看原因。</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>%1 執行失敗，結束代碼為 %2。</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>正在等候 Microsoft 安裝程式</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>%1 中有些檔案路徑對 Windows 來說太長，因此沒有做任何變更。</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>請使用資料夾路徑更短的 Python，或開啟 Windows 設定 LongPathsEnabled。</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 佔用了需要的位置。</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>請將它移到別處，然後再試一次。</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>正在檢查檔案</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>它會維持原狀。請先復原之後的變更，或重新安裝套件。</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>%1 後來有所變動，可能是更新造成的。</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>%1 的備份已遺失或損毀。</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>有程式正在使用 %1，因此沒有做任何變更。</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>請關閉 ComfyUI 和其他所有使用這個 Python 的程式，然後再試一次。</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>正在放置檔案</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>找不到變更「%1」。</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>歷程記錄會列出所有變更。</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>「%1」已經復原過了。</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>沒有可復原的變更。</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>另一個 Torchwright 仍在測試「%1」。</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>請等它完成，或在那邊取消。</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>無法建立檔案</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>正在等候另一項變更結束</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>無法復原「%1」：Torchwright 沒有它的備份。</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>其他變更可以逐項復原。歷程記錄會列出這些變更。</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>「%1」在測試前遭到中斷，且無法復原：%2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>「%1」遭到中斷，且無法復原：%2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>「%1」在測試前遭到中斷，因此已復原。</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>「%1」的復原先前遭到中斷，現在已完成。</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>「%1」遭到中斷。一切都和之前一樣。</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>請關閉其他程式並重新啟動 Torchwright，它就會復原這項變更。</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>只能包含變數名稱</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>要求 %1 的每個分支都含有一個純文字單字</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>必須介於 0 到 %1 之間</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>必須列出 ID，或含有 "id"、"values" 和 "when" 的物件</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必須是下列其中之一：%1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>需要較新版的 Torchwright</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必須是 %1</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>只能包含字母、數字和連字號</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>必須位於其所屬資料夾內</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>不是有效的模式（%1）</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>有可能</translation>
    </message>
    <message>
        <source>leads in a circle or to a missing step, from %1</source>
        <translation>從 %1 起陷入循環或指向不存在的步驟</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>找不到修補程式「%1」。</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>含有與模式不相符的文字</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>含有與模式相符的文字</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>必須與內建檔案中的格式相同</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>必須是 URL</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>必須是版本號碼</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>必須是標籤、分支或提交</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>必須是單純的名稱</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>必須大於零</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>CUDA 擴充模組</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1 指定了不存在的資訊項目：%2。</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1 指定了不存在的原因：%2。</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1 指定了不存在的修正：%2。</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1 指定了不存在的修補檔：%2。</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1 的 ID 與現有的資訊項目相同。</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>必須依從舊到新的順序列出版本</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>無法辨識編碼「%1」。</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>請用編號指定 Windows 字碼頁，或選擇其中一項：%1。</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>必須是版本號碼，例如 "12.0"</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>必須是 "windows" 或 "linux"</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>必須是 0 到 %1 的數字</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>%1 中的欄位「schema」來自較新版的 Torchwright。</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>請更新 Torchwright 後再開啟。</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>無法設定 MSVC %1：%2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>請在 Visual Studio Installer 中修復它，或改選另一個。</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1 沒有選用它。</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>未安裝 Windows SDK。</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>正在準備 Visual Studio</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>它還沒安裝完成。請重新啟動 Windows。</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>它還沒安裝完成。請在 Visual Studio Installer 中繼續安裝。</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>%1 裡沒有 MSVC 編譯器。</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>%1 裡沒有 Python。</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1 不是 Python。</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1 不是 Python：它只會開啟 Microsoft Store。</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>當初用來建立 %1 的 Python 已不存在。</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>這個 wheel 不適用。</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>請取得適用的 wheel，或提供套件的名稱或網址，以便針對這台電腦建置。</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>從名稱來看，這個 wheel 適用。不進行編譯：會安裝並測試它，如果失敗就再移除。</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>索引中沒有適用的 wheel。最接近的是 %1。</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>套件索引中沒有 %1。</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>請選擇其他版本。最新版本是 %1。</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>「%1」不是已知的套件，不在套件索引中，也不是現有的資料夾或檔案。</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright 建置的是 %1 %2，不符合 %3。</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>請指定一個確切的版本，例如 %1。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>專案首頁</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>最新版本</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>要安裝的版本</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>收錄於</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>索引沒有說明這是誰的專案。只有在你參照的說明寫的正是這個套件時，才請繼續。</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>任何人都能用未被佔用的名稱發行，而這些資訊是上傳者自己填寫的。如果這就是你要的專案，請繼續。</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>無法在 %2 上查詢「%1」：%3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安裝 %1</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 不是 wheel。</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>請檢查路徑，然後再試一次。</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>沒有要安裝的項目。</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>%1 沒有 pip。</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>請為它安裝 pip，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1 屬於系統，系統禁止在其中新增套件。</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>請選擇虛擬環境的 Python。</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>該套件缺少檔案，或不是用 pip 安裝的。</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip 無法讀取需求項目 %1。</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>請檢查它的版本，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 是指向另一個資料夾的連結，繼續的話會覆寫那裡的檔案。</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>請移除該連結，然後再試一次。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁碟已滿。</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>請在該磁碟機上釋出一些空間，然後再試一次。</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>pip 執行失敗：%1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>沒有做任何變更。請檢查套件和網路連線，然後再試一次。</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>無法讀取對方的回應。</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>對方傳回 HTTP 狀態 %1。</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>正在向 %1 查詢現成的 wheel</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>對方沒有適用於這組 Python、torch 和 CUDA 的 wheel。</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>%1 有適用的 wheel，但無法取得。</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>也可以從原始碼建置：使用 --from-source，或進階選項中的「即使有現成的 wheel 也要編譯」。</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>PyPI 上沒有 %1 的原始碼。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>它適用於 torch %1，而這個 Python 沒有 torch。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>它適用於 torch %1，而這個 Python 裡是 torch %2。</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>它適用於 torch %1 的 nightly 版本，而這個 Python 裡是正式版。</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>它適用於「%1」版的 torch，而這個 Python 裡是 torch %2。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>它適用於 CUDA %1，而這個 Python 的 torch 不支援 CUDA。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>它適用於 CUDA %1，而這個 Python 的 torch 適用於 CUDA %2。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>它適用於 CUDA %1，而該版本無法為這個 GPU 產生程式碼。</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>它的名稱不符合 wheel 的格式，可能被重新命名過。</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>它適用於其他 Python（%1），而這是 Python %2。</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>它適用於其他系統（%1）。</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>它是 torchvision %1，而與這個 Python 的 torch 相符的是 %2。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>它適用於 torch %1，而這個 Python 裡是 torch %2。這樣往往也能用。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>它適用於 CUDA %1，而這個 Python 的 torch 適用於 CUDA %2。這樣往往也能用。</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>如果它需要 torch，從名稱看不出適用於哪個版本。</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>如果它需要 CUDA，從名稱看不出適用於哪個版本。</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>請提供運算能力，例如 8.6 或 "8.6;12.0+PTX"。</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch：「%1」不是 GPU 架構。</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>--arch 沒有指定 GPU 架構。</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>記憶體可能不足：每項工作可能佔用 %1 GB。請先關閉其他程式。</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>為了節省時間，即使專案列出更多架構，也只針對 GPU 架構 %1 編譯。結果可能無法在其他類型的 GPU 上執行。</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>不會安裝任何東西。已編譯的檔案會放入 %1，它的 Python 程式碼會在那裡尋找。舊檔會被取代，復原即可找回。</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>只有資料夾才能就地建置。</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>請複製（clone）或解壓縮原始碼，然後選擇它的資料夾。</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>「%1」不是標籤、分支或提交。</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>--ref 的來源必須是 git URL 或已知的套件。</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>請交給 Torchwright 選擇。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>取得這份原始碼需要 git。請從 git-scm.com 安裝。</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>已從這一行略過：%1。%2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>它指定的 GPU 中沒有你的 GPU。</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>找不到 Windows SDK。</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>安裝 %1。</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>在 %1 自己的資料夾中建置它，其中需要有 setup.py。</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>建置並安裝 %1。請在路徑較短的空資料夾中執行。</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>這個套件只提供現成的 wheel，而指令碼無法挑選 wheel。</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>請先處理：%1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Torchwright 還會修補原始碼，但這個指令碼不會：%1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>由 Torchwright 產生。它會啟動程式，並讓程式能找到編譯器和 CUDA。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>請安裝 %1。</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>建置需要 %1，但這個 Python 裝的是 %2。</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>此套件要求 %1，但你的 torch 需要 %2。將依現狀嘗試建置。</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>torch 的 cpp_extension.py 被修改過，導致它不會編譯任何內容。</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>請復原該修改。</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>這個 Python 裝有 ninja，但它無法啟動。</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>沒有 ninja 時，一次只能編譯一個檔案。</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>請新增 Python %1 的 include 和 libs 資料夾。</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>找不到 Python。</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>請選擇你的應用程式使用的 Python。</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>請安裝 CUDA %1 工具套件。</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>請安裝 Microsoft 較新的 Build Tools。現有的可以保留。</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>請保留現有版本，另外新增 MSVC %1。</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>請在 Visual Studio Installer 中新增「使用 C++ 的桌面開發」。</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>請針對你自己的 GPU 架構建置。</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>CUDA %1 缺少 %2。</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1 對 CUDA %2 來說太新。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>%1 需要 CUDA %2 以上版本。</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1 對 %2 來說太舊。</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1 比 Torchwright 已知的版本還新，尚未測試。</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch 是用 gcc 建置的，因此 %1 未經測試。</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch 是用 CUDA %1 建置的，因此不接受 CUDA %2。</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 和 torch 的 %2 夠接近：torch 只會發出警告。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 無法針對 GPU 架構 %2 建置。</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1：在這台電腦上找不到「%2」。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>請選擇其中一項：%1。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>找不到 CUDA 工具套件。</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>找不到 C++ 編譯器。</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>請改用 %1。</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 這項檢查已關閉，可能會產生錯誤的程式碼。</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>適用於 torch。</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>適用於 torch 和你的 GPU。</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>可搭配 %1 使用。</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 不認得 GPU 架構 %2。</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>這些工具比 GPU 架構 %1 還早推出，因此改為針對 %2 建置，結果同樣能在上面執行。</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>請在 Visual Studio Installer 中新增 Windows SDK。</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>%1 對這次建置來說太舊，已排除。</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>所選的架構無法在 %1 上執行。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>沒有偵測到 NVIDIA GPU，因此會針對架構 %1 建置。如果套件要在其他架構上執行，請另外選擇。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>CUDA %1 需要 %2 以上版本的驅動程式，而你的是 %3。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>請更新 NVIDIA 驅動程式。</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1 未在高於 %2 的 torch 上測試過。</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>%1 需要 torch %2 以上版本。</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 建置時未包含 CUDA。</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>torch %1 沒有適用於 %2 的程式碼。</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>適用於你的 Python 和這個套件。</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>適用於你的 GPU、Python 和這個套件。</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>它沒有適用於 Python %1 的版本。</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>適用，但建置時還需要 CUDA %1 工具套件。</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>如果不行，請使用 torch %1，這是已知適用的最新版本。</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>目前還沒有已知適用於 Python %1 的 torch。</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>請使用 Python %1。</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>無法匯入 torch：%1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1（已安裝）</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>請安裝 torch %1。</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>請安裝 torch %1，最好裝在新環境。</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 無法在 %2 上執行。</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>它需要架構為 %1 的 GPU。</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>你的 GPU 需要 triton-windows %1，但它從未發行過 Python %2 的版本。</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>沒有已知適用於此 torch 和 Python %1 的 triton-windows。</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>目前還沒有已知適用於 torch %1 的 triton-windows，因此使用最接近的版本。此組合未經測試，在你的 GPU 上的測試會顯示它是否可用。</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>「%1」不能當作變數名稱。</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>每一項請寫成 %1 這樣的形式。</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>「%1」沒有設定變數。</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>已拒絕 %1：其中的項目「%2」指向資料夾之外。</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>請從專案的官方頁面取得壓縮檔。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>%1 已損毀，或不是 zip 或 tar 壓縮檔。</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解壓縮 %1</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>無法連上 %1：%2。</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>請檢查 Proxy 是否在執行，以及「設定」中的位址。</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>請檢查網路連線。如果你所在的地區無法使用該服務，請在「設定」中選擇 Proxy 或鏡像站。</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>Proxy 要求提供正確的使用者名稱和密碼</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>請在「設定」中填寫，格式如 %1。</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>Proxy 沒有回應</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>找不到該名稱的伺服器</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>回應逾時</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>請檢查這台電腦的日期。也可能是 Proxy 或防毒軟體干擾了安全連線。</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>%1 的下載中斷了。</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 不是網址。</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>下載的 %1 與公布的雜湊值或大小不符，已刪除。</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>無法下載 %1：伺服器傳回 %2。</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>請檢查網址，或稍後再試。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超過 %2 的上限。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>無法啟動 %1：%2。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>請確認是否選對檔案。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>無法讀取 %1：%2。</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>磁碟已滿：無法寫入 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>無法寫入 %1：%2。</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>請關閉正在使用它的程式，確認你有該位置的寫入權限，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>無法移除 %1。</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>請關閉正在使用它的程式，然後再試一次。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 沒有及時回應。</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>這不是 HTTP Proxy 的位址。</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>請填寫其主機和 HTTP 連接埠，例如 %1。</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>請提供它的完整路徑。</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>找不到程式 %1。</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>無法開啟終端機。</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>請改用「torchwright-cli run」啟動你的程式。</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>這是檔案的網址，不是儲存庫的網址。</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>請下載專案並解壓縮，然後提供它的資料夾。</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>將 %1 下載到 %2</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>顯示卡</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1，驅動程式 %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>找不到 NVIDIA 顯示卡。可以建置套件，但無法在 GPU 上執行。</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>磁碟與記憶體</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>磁碟可用 %1，記憶體 %2</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>修正其他問題後才能選擇。</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 編譯器</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>建置工具</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>小型 CUDA 擴充模組可以正常編譯、連結及匯入。</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>小型 CUDA 擴充模組無法建置。</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1，不經 Proxy</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1，經由 %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 原本是 %2，現在是 %3。</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>它是為其他顯示卡建置的。</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>可以匯入。</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>無法匯入。</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>正在尋找已編譯的擴充模組</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>擴充模組</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>它已經解除安裝。</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>沒有名為 %1 的指南。</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 不是可以讀取的檔案。</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1 既不是 wheel，也不是編譯好的檔案。</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>其中沒有編譯好的檔案。</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>這個 ComfyUI 太舊，無法測試載入節點包。請照常啟動它。</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>%1 的鏡像站不是可用的網址。</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>請填寫以 https:// 開頭且不含密碼的網址，或留空。</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>Torchwright 沒有這項設定。</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>請提供 ComfyUI、節點包或儲存庫的資料夾，或一個 requirements 檔案。</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>%1 中沒有 Python 專案。</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1 不是需求項目清單。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安裝</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>現成 wheel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建置</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>就地建置</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>約 %1 分鐘</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>還會安裝 %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用於 %1</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未測試</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>可載入</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>尚未完成。剩餘的套件：%1 個。</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>要取得的套件：%1 個。你的 torch 維持不變。</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>已沒有要安裝的內容，但仍有部分無法載入。</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Torchwright 能安裝的都已裝好。請查看標有「手動」的項目。</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>全部已安裝，而且可以載入。</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>全部已安裝。</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>不需要任何操作。</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>缺少或過舊的相依套件也會一併安裝；沒有 wheel 的會進行編譯，這會執行它的安裝程式碼。這些都可以復原。</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>會使用暫存資料夾啟動一次 ComfyUI，並載入節點包。這會執行它們的程式碼。</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>會嘗試這些指令碼中的匯入，這會執行專案的部分程式碼：%1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>「%1」不是這個專案的選用套件。</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>請把它拿掉。</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>這個專案失敗的建置中都沒有修正 %1。</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>請從上次執行列出的修正中選擇一項。</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>這個子模組是空的。請在專案資料夾中執行這個命令，然後重新設定：%1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>這個子模組是空的。請用專案的網址來設定，或把 %1 的檔案複製進來。</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>已安裝的 %1 不含已編譯的程式碼。在 PyPI 上，這個名稱屬於另一個專案。</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>已安裝的版本無法載入。</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>已安裝。</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>已安裝版本 %1。</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>專案自帶的 wheel 適用：%1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>%1 有適用的 wheel。</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>專案自帶的 wheel 都不適用於這台電腦。</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright 不知道它的來源，而 PyPI 上的這個名稱可能屬於不相干的人。請查看專案的 README。</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>它來自 %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>它要求 %1，實際會安裝適合你的 torch 的版本。</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>%1 中有同名的套件，而一個 Python 只能裝其中一個。</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>已安裝的 %1 來自其他來源。其他用到它的程式也會改用這個專案的版本。</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>它的資料夾是空的子模組，因此改從這裡取得：%1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>它會在程式第一次用到時編譯。請搭配建置工具啟動程式：使用 Torchwright 提供的啟動檔，或使用「torchwright-cli run」。</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>它已編譯的檔案已就位。</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>它是專案的需求項目之一。</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>它是專案的一部分。</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>專案中包含它，但專案的程式都沒有匯入它。</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>它是專案的一部分，但沒有它專案也能執行。</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>%1 提到了它，但沒有檔案匯入它。</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>%1 匯入了它。</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>只有專案未使用的檔案匯入了它，例如 %1。</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>只有專案的部分功能會用到它，位於 %1。</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>正在檢查已安裝的內容</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>安裝 %1 所需的內容</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>某個新套件需要較新的 %1：原本是 %2，現在是 %3。</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>未安裝它，因為它需要 %1。後者無法取得，或與已安裝或所要求的內容衝突。</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>套件索引中沒有適用於這個 Python 的 %1。請查看專案的 README。</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>另一個套件需要它，而它沒有 wheel。</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>這個 Python 中沒有 torch。「檢查我的設定」會提供適合你顯示卡的版本。</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>專案要求 %1。你的版本 %2 維持不變，大多數專案用較新的版本也能執行。</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Python 已自帶它，或是它在 PyPI 上的套件已不再使用。</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>已安裝 %1 %2，它提供相同的模組。</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>專案要求用 %1 取代你的版本 %2。</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>專案要求 %1。你較新的 %2 維持不變，因為 ComfyUI 或其他節點包可能需要它。</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>已安裝，但還需要：%1。</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1 已存在，因此會設定該資料夾。</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>專案會放入 %1。</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>它需要先有 %1。</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>已略過 %1：這個 Python 無法讀取它的第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>已略過 %2 的第 %1 行，因為它不是需求項目：%3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>%1 指定了一個 Torchwright 不使用的套件來源：%2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>已略過 %1：它不存在、已損壞或大於 2 MB。</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>%1 中還有其他檔案和行被略過：%2 處。</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright 絕不會執行 %1。它還會做些什麼，請查看專案的 README。</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>%1 是為 Python %2 撰寫的。如果用你的 Python 執行失敗，請安裝並選擇該版本。</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1 要求 %2，但 %3 需要 %4。</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>正在讀取專案的檔案</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 裡的檔案超過 %2 個。</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>請選擇專案自己的資料夾，或它的 requirements 檔案。</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>建立啟動檔 %1</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>這與 %1 有關。</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>已知的修正：%1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>未套用修正</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修訂版本</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>平行工作數</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>預防措施</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>最後階段</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>所選設定</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>變數與命令</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>記憶體與核心數</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>字碼頁</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Torchwright 的問題</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>沒有發現失敗</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>各次嘗試與試過的修正</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>找到的版本</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>由 Torchwright %1 產生。已移除能辨識的名字、個人資料夾和機密資訊，但可能仍有遺漏。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>記錄檔</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>這份報告沒有記錄檔。</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>報告會覆寫它所依據的記錄檔。</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>請改用其他檔名。</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>Torchwright 會提議安裝缺少的建置工具。</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>這一行不會建置或安裝任何東西。</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>請貼上含有「pip install」或「setup.py install」的那一行。</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>這一行沒有指定套件。</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>請重新複製整行。</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>這一行指定了多個套件：%1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>請一次提供一個。含有空格的路徑需要加上引號。</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>請只貼上含有「pip install」的那一行，而且只針對一個套件。</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>只要提供網址，Torchwright 就會去取得：%1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>請改為選擇該資料夾。</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright 只讀取一個安裝命令，並不執行命令，因此無法接受「%1」。</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>套件會安裝到你選擇的 Python 中。</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>來源太長。</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>請提供套件名稱、資料夾、壓縮檔或 git URL。</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>已略過選用項目（extras）%1：它們是另外的套件，需要個別安裝。</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>它對這次建置沒有影響。</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>這類設定只能傳入一個。</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>「%1」不是套件索引的網址。</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>請只貼上安裝命令，並把每個值都寫成實際內容。</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>它不是完整的網址。如果你有 .whl 檔，請改為選擇該檔案。</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>安裝的是複本，以便復原。若要在該資料夾中工作，請就地建置。</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>未經預覽，不會變更其他套件。</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>下載會使用「設定」中的 Proxy 和系統的憑證。</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>這一行會安裝一整份套件清單（%1）。</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>請把專案資料夾交給「讓我的應用程式動起來」或「torchwright-cli setup」。</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>加上 --dry-run 時，這一行不會安裝任何東西。</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>這一行的 %1 缺少值。</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>這一行的 %1 代表一個在這裡無法得知的值。</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>Torchwright 會在這台電腦上找到工具及其資料夾。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是指 %1 嗎？</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>「%1」不是已知的套件，也不是現有的資料夾或檔案。</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>如果要的正是 PyPI 上叫這個名稱的專案，請一併提供版本：%1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>PyPI 上的名稱「%1」不屬於 %2，因此不會安裝。</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>請改為提供它自己的網址：%1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>修補程式「%1」在這份原始碼中找不到它認得的內容。</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>請試試其他修正，或手動修改。</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>這份原始碼的最上層沒有套件。下列資料夾各有一個：%1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>請選擇你要的資料夾。如果是 URL，請在後面加上：%1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>這一行的「%1」需要 shell，而 Torchwright 從不執行輸入的命令列。</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>這一行有一個引號沒有成對。</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>請選擇套件本身的資料夾，不要包含資料集。</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>子資料夾「%1」必須位於原始碼資料夾內。</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>%1 裡沒有 setup.py 或 pyproject.toml。</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>請選擇含有其中之一的資料夾。如果它是空的子模組，請用 git 取得。</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1 不是資料夾，也不是 zip 或 tar 壓縮檔。</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>「%1」不能當作來源。</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>%1 的配方只有一個版本。</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>請拿掉版本，或提供該版本的壓縮檔或 git URL。</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>這一行的「%1」是相對於專案資料夾而言，而 %2 沒有套件。</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>請選擇專案的資料夾，或在這一行寫出它的完整路徑。</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>已略過這一行的索引和連結。Torchwright 知道這個套件的來源，會尋找適用於你的 torch 的版本。</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>已從這一行採用：%1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>已略過條件「%1」：無論是否符合，都會安裝該套件。</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>你要求的是 %1。所用版本是 Torchwright 已知適用於你的 torch 的版本；若要其他版本，請確切指定。</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>「%1」不是 wheel 的名稱；wheel 的名稱會標明適用對象。</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>請重新下載，並保留原本的名稱。</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>這會安裝 torch 本身，而建置從不更換你的 torch。</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>請選擇你需要的套件。如果它需要其他 torch，Torchwright 會告訴你，並提供可復原的變更。</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1 是一個完整的專案，而不是單一套件。</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>需要時會重新下載。</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>建置資料夾</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>之後，失敗的建置會從第一個檔案重新開始。</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>已安裝的套件會保留。若要重新安裝，就得重新編譯。</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>建置記錄檔</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>過去的建置會保留診斷結果，但不再有記錄檔。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下載的檔案</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>專用的編譯器和工具</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>torch 的複本</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>PyTorch 可能已不再提供舊的 nightly 版本。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>之後就無法復原過去的變更。</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>沒有儲存項目 %1。</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>請接上它所在的磁碟機，或在「設定」中選擇其他資料儲存資料夾。</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>資料儲存資料夾由變數 %1 指定。</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>請變更或移除該變數。</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1 是檔案，或位於目前的資料儲存資料夾內。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>從下次啟動起，Torchwright 會使用 %1，而且只把你的設定複製過去。不會移動或刪除任何東西：你的建置、已下載的工具、自己的配方和變更清單仍留在 %2。若要使用它們或復原那些變更，請重新選擇該資料夾。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>%1 是由較新版的 Torchwright 寫入的，會維持原狀。</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>%1 已損毀，會維持原狀。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>請從備份還原；如果不需要，也可以刪除。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 和 %2 不能同時使用。</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>預防措施</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>「%1」是誰的專案：</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>這個套件可能並不需要這些。「build」取得原始碼後就能確定。</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>「build --find-wheel」會先向這些發行者查詢現成的 wheel：%1。</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>--export 需要以 .bat、.ps1 或 .sh 結尾的檔名。</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>要繼續嗎？</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>--jobs 需要 1 到 %1 的整數。</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>建置：%1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>Wheel：%1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>記錄檔：%1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>若要嘗試修正，請執行相同的命令並加上：%1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>這項修正只對一次建置有效，不會變更磁碟上的任何內容。</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>請在建置命令加上「%1」。</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>要套用這項修正嗎？</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>加上「%1」即可套用修正。</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>若要復原：%1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>（屬於 %1）</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>請指定一項變更，或使用 --last。</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>「torchwright-cli history」會列出各項變更。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已復原：%1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>建置</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已釋出 %1。</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>已試過</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>處理方式：</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>沒有用的建議：</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>需要系統管理員權限</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>所需耗費：%1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>繼續即表示你接受 %1：%2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>先前嘗試中的錯誤（%1）</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>輸入內容</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>請用 --encoding 指定它的編碼，例如 cp1252、cp866、GBK 或 UTF-16LE。</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>要選擇它，請使用：%1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>修補檔需要使用單獨的檔案。</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>上次嘗試成功了。</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>沒有名為 %1 的原因。</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>「torchwright-cli explain」會列出它們。</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>--format 必須是 md、html 或 json。</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial 會編譯一個小型 CUDA 檔案來驗證。</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild 會重新建置失效的套件。</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>可以相容：它需要的程式庫和符號都在。</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>列出這台電腦的工具，並說明彼此是否相容。</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>顯示建置會使用及執行的內容。</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>建置、安裝並測試套件。</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>取得 ComfyUI、節點包或儲存庫所需的一切。</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>搭配建置工具啟動程式，適用於執行時才編譯的程式碼。</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>根據記錄檔或報告說明哪裡出了問題。</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>在不執行的情況下，判斷編譯好的程式碼能否載入。</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>解說某個原因或修正，或列出所有原因。</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>預覽並套用修正。</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>復原磁碟上的一項變更。</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>找出因更新而失效的擴充模組。</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>列出過去的建置和變更。</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>產生可分享的報告。</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>在沒有記錄檔時找出原因。</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>顯示並清除 Torchwright 存放在磁碟上的內容。</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>顯示和設定 Proxy、鏡像站及資料儲存資料夾，並測試連線。</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>套件名稱或 name==1.2、加上引號的一行 "pip install ..."、資料夾、壓縮檔、wheel 或 git URL。</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>每個命令也都接受 %1。</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>這裡不應出現「%1」。含空格的路徑需要加上引號。</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>沒有 %1 這個語言。</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>沒有 %1 這個命令。</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>「torchwright-cli --help」會列出各命令及其選項。</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>%1 的格式必須是 NAME=VALUE。</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 用於單一套件，不能用於整個專案。</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>加上「%1」即可依清單執行。</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>可以連上</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>把握程度：</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>其他發現（%1）</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>正在檢查這台電腦上可以怎麼處理…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>上網搜尋這個錯誤</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>顯示問題的那幾行</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>手動操作</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>已試過</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>修正並重試</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>執行這一項</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>套用修正</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>用這項修正建置</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>其他修正（%1）</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>沒有用的建議</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>上網深入了解</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>將會變更的內容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>這項修正已經生效。</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>閱讀授權條款</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>我接受這份授權條款</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>我接受這些授權條款</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>僅用於這次建置</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>會變更這台電腦上的檔案</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>有問題</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>沒有 torch</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>其他 Python（%1）</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在檢查這台電腦…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>找不到 Python</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>請選擇你的應用程式（例如 ComfyUI）所在的資料夾。</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>選擇 Python</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>不在清單上？把應用程式的資料夾拖曳到這個視窗即可。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重新建置</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>全部重新建置</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>分享報告</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>你分享的就是這些內容。Torchwright 能辨識的名字和密碼已被移除，但可能仍有遺漏：請先讀一遍。不會自動傳送任何內容。</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>包含完整記錄檔</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>使用英文</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>要隱藏的字詞</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>其他要隱藏的字詞，用半形逗號分隔</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>複製並建立新 issue</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>儲存記錄檔…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>處理中…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>沒有成功</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小時</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>文字太多，無法複製。</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>請改將記錄檔存成檔案。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>自動捲動</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>只看錯誤</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>上一個錯誤</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>下一個錯誤</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>沒有錯誤行</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>尚無輸出</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Torchwright 在這台電腦上做過的所有變更，由新到舊排列。</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>尚未做任何變更</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>每項修正和每個安裝的套件都會顯示在這裡，並且可以復原。</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>要復原這些變更嗎？</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>全部復原</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>一起進行的變更</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已復原</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>已回復原狀</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>無法在這裡復原</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>要復原這項變更嗎？</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>檔案與資料夾</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得留意</translation>
    </message>
    <message>
        <source>Try a test compile</source>
        <translation>進行試編譯</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>分享報告…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新檢查</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>檢查我的設定</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>檢查中…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>一切都彼此相容。</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>大致正常，有幾項值得留意。</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>有些問題需要修正。</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>或回到先前能用的 torch</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>取得適用的版本…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>如何修正</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>這份記錄檔中的版本：%1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解說錯誤</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>在這裡貼上文字，或拖曳檔案進來。內容越完整越好。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解說</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>請先複製錯誤的文字，再貼上。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>把記錄檔或別人傳來的報告交給 Torchwright。內容只會留在這台電腦上。</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>解說其他錯誤</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在讀取記錄檔…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>這份記錄檔以 %1 讀取。</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>如果出現亂碼，請選擇儲存記錄檔時所用的編碼。</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>沒有發現錯誤</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>問題出在這裡</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>這份記錄檔沒有失敗的跡象。</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>如果還是有問題，請到首頁從你看到的狀況著手。</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>修正會套用到這個 Python</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Torchwright 自行查出的結果</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>有建置正在執行</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>翻譯由 AI 模型產生。</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>淺色或深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>儲存空間</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>沒有記錄檔？從你看到的狀況著手</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>最近的建置</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什麼？</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright 幫你建置 PyTorch 擴充模組，讓它正常運作。做任何變更前都會先問你。</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>讓我的應用程式動起來</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>把 ComfyUI 的資料夾、節點包或論文的儲存庫拖曳到這裡。Torchwright 會找出它缺少的一切，讓它順利執行。</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>建置套件</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention、torchvision 或其他套件都可以。會自動幫你選好合適的工具。</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>貼上或拖入記錄檔，看看哪裡出了問題、該如何修正。</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>看看 Python、torch、CUDA 和編譯器是否彼此相容。</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>%1 的設定尚未完成。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>還沒有任何建置</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>每次建置和它的記錄檔都會保留在這裡。</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>較早的建置</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>建置已結束</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>要停止建置嗎？</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>已完成的部分會保留，你可以稍後繼續。</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>已安裝的套件會維持原狀。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止並關閉</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>繼續建置</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>如果下載正常，這裡不需要做任何變更。這些設定只對 Torchwright 有效。</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>儲存並測試連線</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>不使用 Proxy</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>這個位址：</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>所有下載都走這條線路，包括 git 和 pip 的下載。</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>鏡像站</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>鏡像站用來代替在你所在地區很慢或無法使用的服務。請只使用你信任的鏡像站：檔案會以雜湊值檢查，但並非所有檔案都有雜湊值。</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>資料儲存資料夾</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>使用預設資料夾</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Torchwright 把建置、工具和備份存放在這裡。</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未儲存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>要變更資料儲存資料夾嗎？</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用這個資料夾</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Torchwright 存放在 %1 的內容</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>回報 Torchwright 的問題…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清除…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空的</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>要永久刪除 %1 嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>它需要的內容</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>選用：勾選你想要的</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>已有或不需要（%1）</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>它的指令碼</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>節點包</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>未發現失敗（%1）</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>或貼上路徑或儲存庫網址</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>選擇 requirements 檔案…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>把它的資料夾拖曳到這裡</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>整個 ComfyUI、單一節點包，或你下載的儲存庫。</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright 會讀取它的檔案，並給你一份清單。在你同意之前不會有任何變更。</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>另選一個</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>要停止設定嗎？</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>要把專案放在哪裡？</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>上網尋找現成的 wheel，省去編譯</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>測試能否載入</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>重新啟動你的應用程式即可使用。</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>執行測試</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>全部修復</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>開始設定</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>編譯前的準備</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>或是給它一個專用環境</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>這次設定所安裝、建置或下載的所有內容都會復原。</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>將寫入這個檔案。你自己的啟動檔維持不變。</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>開啟終端機</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>建立啟動檔</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>搭配建置工具啟動</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton、torch.compile 和一些專案會在執行時編譯，那時就需要編譯器。</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>每行一個，例如 %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>同時編譯的檔案數</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>版本、分支或提交</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>環境變數</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>避開已知問題</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>即使有現成的 wheel 也要編譯</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>不沿用先前建置的內容</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>就地建置：把已編譯的檔案放入原始碼資料夾</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>建置後安裝套件</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>進階選項</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>檔案：%1 / %2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>建置停止後會顯示處理方式。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在建置 %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>經過時間：%1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>套件 %1 / %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>剩餘時間：約 %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>記憶體：%1 / %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未經測試</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>不適用</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>在這台電腦上沒有找到。</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>從資料夾新增…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>使用現成的 wheel 時，這些都不需要。請繼續下一步。</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>這個套件可能並不需要這些。從它的原始碼就能看出，請繼續下一步。</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>以目前的狀況，編譯會失敗。</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>已選好最適合的一項，它往往不是最新的。</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>有項目缺少或不相容。下一步會說明該怎麼做。</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>安裝…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>使用其他 torch</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>它會裝到新環境，現有的環境維持不變。</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>讓 Torchwright 選擇</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>正在規劃…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio 與 CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>編譯器與 CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>要給哪個 Python 使用？</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>請選擇你的應用程式使用的那一個。其中的 torch 會維持不變。</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>這是你要的專案嗎？</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>搜尋，或貼上名稱、pip 命令或網址</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>你想建置什麼？</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>已為這次建置設定修正。接著請選擇套件。</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>需要在套件索引中查詢「%1」。</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>這需要連上網路。安裝任何東西之前，你會先看到查詢結果。</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>查詢</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 已就緒</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>%1 還差一步</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>%1 需要修正</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>重新啟動你的應用程式即可使用。若要復原，請開啟「變更」。</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>在解決該問題之前，它可能無法使用。若要復原，請開啟「變更」。</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>開啟 wheel 所在的資料夾</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>將原始碼的變更儲存為修補檔</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>發行者</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>建置無法開始</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>關於這次建置</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>其他取得方式</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>先上網尋找現成的 wheel</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>wheel 就是已編譯好的套件。使用它表示你信任其發行者：%1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>如果有適用的，可省下約 %1。</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存為 %1…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>請先新增這些，否則套件無法執行</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>就算建置失敗，已安裝的套件也會維持原狀。</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>可以開始安裝了</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>可以開始建置了</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>如果索引中有適用的 wheel，就不會進行編譯。</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>這個 wheel 無法在這裡使用</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>沒有安裝任何東西。</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>可以開始取得原始碼了</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>要看到這個套件的檔案，才知道它需要哪些工具。如果需要這台電腦沒有的工具，建置會在編譯前停止，並告訴你該怎麼做。</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>有問題需要先修正</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>先試試現成的 wheel</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>這台電腦目前還無法編譯它，但 wheel 不需要編譯器。勾選核取方塊即可尋找。</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>可能需要的項目（%1）</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>編譯所需的條件（%1）</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Torchwright 幫你避開的已知問題</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>這個套件執行時還需要：%1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>小提醒</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>如果想改在這台電腦上編譯</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>Torchwright 可以取得缺少的項目</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>停止建置</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python 與 torch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Look for a ready-made wheel</source>
        <translation>尋找現成的 wheel</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>在我先前的建置中尋找</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>開始建置</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
</TS>
