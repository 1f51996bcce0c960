<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>PyTorch 的一个头文件让 Windows 上的编译器出错</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>NVIDIA 和 Microsoft 的编译器一起使用时，会误读 PyTorch 自带的一个头文件。PyTorch 有一个开关可以跳过有问题的部分，但没有为扩展打开它。这不是项目代码的问题。</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>手动编辑头文件有风险：稍有差错，以后的构建都会失败。</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>有个源文件太大，超出了默认设置的限制</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>某个源文件生成的代码超过了 Microsoft 编译器的默认上限。加一项编译器设置即可解除限制，且没有副作用。</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>Windows 阻止了一个它不信任的文件</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>智能应用控制或你所在组织设置的规则，会阻止 Windows 不认识的程序和库。大多数 Python 软件包没有签名，所以无害的软件包也可能被阻止。</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>文件属性中的“解除锁定”按钮没有用。</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>缺少构建所需的辅助工具</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>项目在构建时要用到另一个软件包或程序，但它没有安装，或者构建时找不到它。添加后重新构建即可。</translation>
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
        <translation>只要 pip 还在它自己的临时 Python 中构建，光安装是不够的：请加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>构建只是慢，并没有卡住</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>为所有类型的显卡逐个编译文件，可能要花好几个小时。Torchwright 只为你的显卡编译，而且同时编译多个文件。</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>软件包构建时未包含显卡支持</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>构建此软件包时没有找到 CUDA 工具包，于是显卡代码被悄悄略过了。需要用 CUDA 重新构建。</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>它的 Python 文件都在，但缺少编译部分。同名但尚未构建的源代码文件夹也可能挡住已安装的软件包。</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>事后设置 CUDA_HOME 不起作用，除非重新构建软件包。</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>此 CUDA 版本还需要一项编译器设置</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>从 CUDA 13.2 起，NVIDIA 的头文件不再接受 Microsoft 编译器默认的旧模式。PyTorch 不会传入启用新模式的设置，所以需要补上。</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>定义 CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING 只是屏蔽了检查，之后可能还会出现其他错误。</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>NVIDIA 编译器崩溃了</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>CUDA 编译器的某个组件在处理一个源文件时崩溃了。即使消息提到内存，通常也是该 CUDA 版本的缺陷。换个 CUDA 版本一般就能编译同一文件。</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>已知 CUDA {cuda} 在 Windows 上会这样崩溃。CUDA 12.8 和 13.0 可以编译同样的代码。</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>如果每次都是同一个文件失败，增加内存、加大页面文件或设置 MAX_JOBS=1 都没有用。</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>构建找不到 C++ 编译器（cl.exe）</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>Microsoft 的编译器叫 cl.exe，普通的命令窗口不知道它在哪里。它很可能已经装好了，只需先加载编译器的设置再开始构建。</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>只把 cl.exe 所在的文件夹加入 PATH，接下来就会找不到头文件。</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake 正在使用旧的构建设置</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>CMake 被要求使用的 Visual Studio 或构建文件夹不适合这台电脑。这项设置是以前的构建留下的，或来自某个变量或脚本。</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>节点包与 ComfyUI 不匹配</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>代码用到了你的 ComfyUI 所没有的功能。通常是节点包比 ComfyUI 新，有时则正好相反。</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>“pip install comfy”没有用。ComfyUI 自己的模块不是通过 pip 安装的。</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>构建命令太长，超出了 Windows 的限制</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows 对命令长度有限制，而这条命令列出了太多路径很长的文件。缩短构建文件夹的路径，其中的每个路径都会变短。</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>在 Windows 中启用长路径或停用 ninja 都没有用。</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>某个软件包的版本与程序需要的不同</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>软件包已安装，但对使用它的代码来说太新或太旧。这常发生在更新或安装了别的东西之后。换成合适的版本就能解决，PyTorch 可以保持不变。</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>程序需要 {about} {version}。</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>一次更新所有软件包通常会弄坏别的软件包，还可能替换你的 PyTorch。</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>编译时电脑内存不足</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>多个文件在同时编译，每个都可能占用数 GB 内存，加起来超过了可用内存。减少同时编译的文件数会慢一些，但所需内存少得多。</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>/Zm 选项没有用。</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python 无法读取某些非英文文本</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>Python 读到的文本编码与预期不同，这些文本来自项目文件或编译器的本地化消息。如果来自编译器，真正的错误可能被掩盖了，下次构建时就会显示出来。</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>如果消息中提到 'utf-8' 编解码器，PYTHONUTF8=1 就没有用。</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>这个构建版本需要更新型的处理器</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>该软件包在构建时启用了你的处理器没有的指令，例如 AVX2 或 AVX-512。你的电脑没有坏。不使用这些指令的版本，或在这台电脑上构建的版本，就可以运行。</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>缺少：{instructions}。</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>另一份单独的 CUB 与此 CUDA 工具包不匹配</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB 是 CUDA 工具包自带的一个库。构建时找到了它的另一个版本，通常是之前为了绕过某个错误而下载的。</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>项目使用了 CUDA 13 已移除的内容</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>该项目是为较旧的 CUDA 工具包编写的，用到了 CUDA 13 中已不存在的名称。你的安装没有损坏。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>此 CUDA 工具包无法为该显卡构建</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>构建指定了此 CUDA 工具包不认识的显卡架构。要么是显卡比工具包新，要么是项目列出了工具包已不再支持的旧显卡。</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>项目指定了较旧的架构 sm_{oldArchitecture}。</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>架构 sm_{newArchitecture} 需要更新的工具包。</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>构建使用了 CUDA {cuda}。</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13 已不再支持你的显卡。请改用 CUDA 12 构建。</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>不加 +PTX 为旧显卡构建虽能成功，但结果无法在更新的架构上运行。</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>CUDA 工具包缺少部分内容</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>构建需要 NVIDIA CUDA 工具包中的一个文件，但没有找到。可能是工具包不完整（conda 和 pip 的精简版常常如此），也可能是构建找错了文件夹。</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>要链接 lib{driverLibrary}.so，请把工具包的 lib64/stubs 文件夹添加到 LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>把缺少的文件复制到项目中，只会接着报下一个文件缺失。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>未找到 CUDA 工具包</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>为显卡编译需要 NVIDIA 的 CUDA 工具包，PyTorch 和驱动程序都不附带它。它可能没有安装，也可能是构建找错了文件夹。</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>你的 PyTorch 需要 CUDA 工具包 {torchCuda}。</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>如果那个文件夹里没有工具包，或者你的 PyTorch 是纯 CPU 版，设置 CUDA_HOME 就没有用。</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>混用了两个 CUDA 版本的库</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>PyTorch 自带 CUDA 库。现在加载的却是另一个版本的库，或者该软件包需要更新的库。</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>加载了另一个版本的 {library}。</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>缺少的函数是 {symbol}。</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>此项目需要更新的 CUDA 工具包</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>构建找到的 CUDA 工具包低于项目要求的版本。这里以工具包的编译器 nvcc 为准，而不是 PyTorch 或 nvidia-smi 显示的版本。</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>项目需要 CUDA {neededCuda} 或更高版本。</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>只升级 PyTorch 并不会改变工具包。</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>你的 CUDA 工具包对此 Visual Studio 来说太旧</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>Microsoft 的 C++ 库会检查 CUDA 版本，且不接受这个版本。你需要更新的 CUDA 工具包或较旧的 Microsoft 编译器，两者都可以与现有版本并存。</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>MSVC {msvc} 需要 CUDA {neededCuda} 或更高版本。</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>仅靠 -allow-unsupported-compiler 选项无法关闭此检查。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>CUDA 工具包与你的 PyTorch 不匹配</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch 是用某个 CUDA 版本构建的，而这次构建找到的是另一版本的 CUDA 工具包。两者版本号的第一个数字必须相同。多个工具包可以并存。</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch 是用 CUDA {torchCuda} 构建的，而这次构建使用了 CUDA {cuda}。</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>从 PyTorch 的文件中删掉这项检查，得到的软件包以后可能会崩溃。</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>nvidia-smi 显示的 CUDA 版本是驱动程序的，不是工具包的。</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio 无法识别 CUDA</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>此项目通过 Visual Studio 构建，而 Visual Studio 需要 CUDA 工具包中的几个文件。如果先装 CUDA 后装 Visual Studio，或者只装了生成工具，就会缺少这些文件。</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>设置 CUDA_PATH 或 CMAKE_CUDA_COMPILER 并不会添加这些文件。</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>项目指定的 C++ 版本太旧</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>项目的构建设置指定的 C++ 语言版本低于代码所需。这多半是因为 PyTorch 比项目新。调高这一项设置通常就能解决。</translation>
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
        <translation>在 Visual Studio 窗口中更改语言版本，对此构建不起作用。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>没有空间写入文件了。构建还会用到临时文件夹和下载缓存，即使项目不在系统盘上，它们通常也在系统盘上。</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>在此窗口中，PyTorch 还需要一项设置</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>你是从 Visual Studio 命令窗口开始构建的。这时除非变量 DISTUTILS_USE_SDK 为 1，否则 PyTorch 就会停止。没有任何东西损坏。</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>为整个 Windows 设置它，会导致普通窗口中的构建失败。</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>在 PowerShell 中，“set”不起作用：请写 $env:DISTUTILS_USE_SDK=1。</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>找到了库，但它无法启动</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows 找到了这个库，但它在启动时失败了。常见原因是 Microsoft Visual C++ 运行库太旧，更新它既免费又快捷。</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>重装同一个 PyTorch 或它的 CPU 版都没有用。</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>缺少软件包所需的库</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>软件包已安装，但它依赖的一个库文件无法加载。常见原因是它针对的 CUDA 或 PyTorch 版本与你的不同，或者系统缺少某个组件。</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>它是为 CUDA {builtFor} 构建的，而你的 torch 使用 CUDA {torchCuda}。</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} 属于 CUDA {builtFor}。</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} 属于 cuDNN {builtFor}。</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} 属于 Microsoft Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} 属于 NVIDIA 驱动程序。</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>它需要 FFmpeg 的库。</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>缺少：{library}。</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>它需要 {symbol}，而已加载的系统库太旧，不包含它。</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>Windows 版 PyTorch {torch} 自身缺少一个库。2.4.1 版已修正。</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>切勿从网站下载单个 DLL 文件放入 System32，它们可能含有恶意软件。</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>加载了某个库的另一个版本</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>该软件包找到了所需的库，但这个版本缺少一个函数。通常是别的程序或软件包自带了一份副本，而那份副本先被找到了。</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>你的 NVIDIA 驱动程序太旧</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>构建此程序所用的 CUDA 版本太新，你的显卡驱动程序还不支持。更新驱动程序是免费的，而且无需重新构建。</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>你的驱动程序版本是 {driver}。</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>CUDA {torchCuda} 需要 580 或更高版本的驱动程序。</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>只安装更新的 CUDA 工具包会让情况更糟。</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>Microsoft 的 C++ 库要求确认</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Microsoft 曾修正过某些数据在内存中的排列方式，构建必须确认采用修正后的方式，它的库才会继续。加一项编译器设置即可。</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>文件正在使用或受保护</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>无法写入或替换某个文件。通常是仍在运行的程序（如 ComfyUI 或另一个 Python）打开了它，否则就是你无权更改该文件夹。</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>--user 和“以管理员身份运行”都无法释放正在使用的文件。请不要关闭杀毒软件。</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>项目使用了面向 Linux 的编译器设置</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>项目传入了只有 Linux 编译器才懂的设置，Microsoft 编译器遇到它们就会停止。其中大多数只用于控制警告，可以去掉。</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>重装 Visual Studio 或更新 CMake 都没有用。</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>你的 C++ 编译器对此 CUDA 工具包来说太新</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>每个 CUDA 工具包只支持它发布时已有的编译器。你需要更新的工具包或较旧的编译器，两者都可以与现有版本并存。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>此 CUDA 工具包最高支持 gcc {maxGcc}。</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>编辑 host_config.h 只会引出更棘手的错误。</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>你的 C++ 编译器太旧</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>PyTorch 或 CUDA 需要的编译器比构建时找到的要新。可以保留现有的，再安装一个较新的。</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>此 PyTorch 需要 gcc {minGcc} 或更高版本。</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>更新与程序文件中的改动发生了冲突</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git 无法把新版本与这里改动过的文件合并。更新中途停止了，或在代码中留下了冲突标记。</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>此代码需要更新架构的显卡</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>项目用到了旧显卡没有的功能，例如 bf16 或 fp8 数值。要么你的显卡正是这类旧显卡，要么构建包含了你用不到的旧显卡。</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>代码需要 sm_{neededArchitecture} 或更新的架构。</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>你的 {gpuName} 的架构是 {gpu}。</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>重装 Triton、CUDA 或生成工具，都无法给显卡增加功能。</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>构建使用了 32 位编译器</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>PyTorch 和 CUDA 需要 64 位编译器。Visual Studio 普通的“Developer Command Prompt”（开发人员命令提示）会选用 32 位编译器，32 位的 Python 也是如此。</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>以管理员身份运行不会改变所用的编译器。</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>未安装 C++ 编译器</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>此软件包需要编译，在 Linux 上要用到 gcc 和 g++ 编译器。它们是免费的，可通过系统的软件包管理器安装。</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>此 Jittor 版本无法用 Microsoft 编译器编译</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>从 1.3.9 版起，Jittor 含有只有 Linux 编译器才接受的代码，更早的版本则没有。这不是你的 Python 和 CUDA 的问题。</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Jittor 1.3.8.5 可能还需要版本低于 2 的 NumPy。</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>升级 Jittor、清除其缓存或编辑 data.cc 都没有用：该文件每次都会重新生成。</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>真正的错误不在这段日志中</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>这些行没有说明构建失败的原因。原因通常在离结尾很远的上方：请从第一个含“FAILED:”或“error”的行一直复制到最后一行，最好全部复制。如果窗口中已看不到，请在命令末尾加上 -v &gt; build.log 2&gt;&amp;1 再运行一次，然后打开 build.log。</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>代码假定“long”与 Linux 上的一样大</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>数值类型“long”在 Linux 上是 64 位，在 Windows 上却只有 32 位，因此在这里与 PyTorch 的张量不匹配。改写成“int64_t”在两个系统上都能用。</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>并不缺少 .lib 文件，任何编译器设置也都解决不了。</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch 拒绝加载一个模型文件</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>从 2.6 版起，PyTorch 只从模型文件中加载纯权重，因为其中的其他内容可能会运行代码。许多旧文件不只包含权重，而旧程序没料到会被拒绝。</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python 加载了另一个同名文件</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>有两个文件或文件夹同名，Python 选错了。使用 utils 这类常见名称，或脚本与某个软件包同名时，就会这样。</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>这个名称是 {name}。</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>Microsoft 编译器报告了错误的 C++ 版本</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>除非另行指定，Microsoft 编译器会自称只支持 1998 年的 C++。此项目中的一个库信以为真，略过了必需的部分。加一项编译器设置即可纠正。</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>只调高 /std: 没有任何作用。</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>编译器启动时未加载其设置</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>Microsoft 编译器运行了，但不知道自己的文件在哪里。从普通命令窗口启动 cl.exe，或手动设置过 INCLUDE 或 LIB 时，就会这样。</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Microsoft 编译器的设置被传给了 NVIDIA 编译器</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>NVIDIA 编译器把以斜杠开头的设置当成了第二个源文件，于是停止。需要标明该设置是要转交给 Microsoft 编译器的。</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>文件夹名称中有空格也可能出现同样的消息。</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>代码中常量的用法只有 Linux 才接受</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>在小型内部函数中使用某个值时，Microsoft 编译器会忘记它是常量。把这些值标为 static 即可解决，且不会改变代码的行为。</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>未安装 Microsoft C++ 编译器</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>此软件包需要编译，在 Windows 上要用到免费的 Microsoft C++ 生成工具。只装 Visual Studio 还不够：必须勾选其中的“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>Visual C++ 可再发行程序包和 Visual Studio Code 都不含编译器。</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>你的 Visual Studio 对此 CUDA 工具包来说太新</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>每个 CUDA 工具包只支持它发布时已有的 Microsoft 编译器。即使只是 Visual Studio 2022 的一次更新，也可能太新。较旧的编译器可以与现有版本并存。</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} 最高支持 MSVC {cudaMaxMsvc}，而你的是 {msvc}。</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>消息中的年份有误导性：12.4 之前的 CUDA 虽然写着 Visual Studio 2022，却不接受它后来的更新。</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>你的 Microsoft C++ 编译器太旧</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch 或 CUDA 用到了此编译器还不支持的 C++ 功能。可以另装一个更新的编译器，与它并存。</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>构建使用了 MSVC {msvc}。</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>此构建需要 C++20，而 CUDA 只在 Visual Studio 2022 或更新版本下支持它。更新 Visual Studio 2019 没有用。</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>CUDA {cuda} 需要 MSVC {cudaMinMsvc} 或更高版本。</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>代码把较大的数值类型放进了较小的类型</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>代码把数值转换成较小的类型，却没有明确写出。Linux 编译器会放行，Microsoft 编译器则不会。这一行需要稍作修改。</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>PyTorch 的文件被改动过，导致什么都没编译</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>有个流传很广的技巧，让人把 PyTorch 的 cpp_extension.py 中的 ['ninja', '-v'] 改成 ['ninja', '--version']，这份日志看起来正是这样造成的。改后 Ninja 只会输出版本号。请撤销该改动并重新构建，以查看真正的错误。</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>未找到构建工具 Ninja</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja 是用来运行编译器的小程序。它可能没有安装，也可能在 Python 的 Scripts 文件夹中，而构建不会去那里找。</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>只要 ninja 所在的文件夹不在 PATH 中，重装它就没有用。</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>构建检测不到显卡</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>构建查询了显卡的架构，但没有得到回应。常见原因是装了纯 CPU 版的 PyTorch，或缺少 NVIDIA 驱动程序。你也可以自己指定架构。</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>程序中没有适用于你的显卡的代码</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>显卡代码是针对特定架构构建的，而你的显卡不在其中。如果错误来自某个扩展，请为你的显卡重新构建它；如果来自 PyTorch 本身，则需要换一个 PyTorch。</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>你的 {gpuName} 需要 PyTorch 2.7 或更高版本，且须为 CUDA 12.8 或更高版本构建。</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>你的 {gpuName} 需要为 CUDA 12.6 或更低版本构建的 PyTorch。</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>消息中提示的 CUDA_LAUNCH_BLOCKING 和 TORCH_USE_CUDA_DSA 都没有用。只安装更新的 CUDA 工具包也没有用。</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>此软件包没有发布 Windows 版</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>项目需要的某个软件包只发布了 Linux 版。最常见的是 Triton，它有另一个名字的 Windows 版。其他的通常可以不装。</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>缺少：{linuxPackage}。</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>换 Python 版本或使用 --pre 都没有用。</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>陌生人的下载链接中的 wheel 可能含有任何东西。</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>有个软件包是为其他版本的 NumPy 构建的</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>某个已编译的软件包与已安装的 NumPy 版本不匹配。通常它是为 NumPy 1 构建的，而你现在用的是 NumPy 2。请回到 NumPy 1，或重新构建该软件包。</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>Python {python} 没有对应的 NumPy 1，因此必须重新构建或更新该软件包。</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>重装时不加 --no-cache-dir，装回来的还是原来的旧构建。</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>构建找不到 NumPy 的头文件</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>该项目在 C 或 C++ 中使用 NumPy，却没有告诉编译器它的文件在哪里。在 setup.py 中加两行即可解决。</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>此 CUDA 版本会误读 PyTorch 附带的一个头文件</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>在 Windows 上，CUDA 11.5 和 11.6 无法编译 PyTorch 内的辅助库 pybind11。这是 NVIDIA 编译器的缺陷。换个 CUDA 版本或修改一行代码即可避开。</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python 导入的是软件包的另一个副本</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>之前安装留下的或源代码文件夹中的某个文件，与软件包的一个模块同名。Python 会先找到那个文件，所以安装的代码根本不会运行。</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>该版本没有适合你的 Python 的现成文件</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>这个软件包一般都有现成的文件。但所要求的版本没有适合你的 Python 的文件，通常是因为该版本较旧，所以 pip 尝试编译它。改用较新的版本或较旧的 Python，就不需要编译器。</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>这个软件包是 {pinned}。</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>只安装编译器多半不够，因为旧代码常常无法针对新的 Python 编译。</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>OpenMP 库的两份副本发生冲突</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>OpenMP 让程序能用上处理器的所有核心。不少软件包和程序都自带一份副本，现在其中一份妨碍了另一份。不需要重新构建任何东西。</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>先加载的是一份较旧的副本。它缺少 {symbol}。</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>CUDA 13 与 Microsoft 编译器在这段代码上不兼容</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13 以更严格的方式在内存中排列某些数据，Microsoft 编译器无法把这样的数据传给函数。这会影响面向最新显卡的代码。CUDA 12.8 和 12.9 没有这条规则。</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>从头文件中去掉对齐要求虽能通过编译，但程序随后会报“misaligned address”而失败。</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>某个已安装的软件包不完整或文件混杂</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>它的部分文件不见了，或属于另一个版本。安装被中断，或在程序开着时安装，就会这样。只要把这一个软件包干净地重装一遍就好。</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip 找不到某个软件包的合适版本</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>项目需要的软件包或版本没有为此 Python 和系统发布。通常是你的 Python 比项目预期的更新或更旧。以 +cu 结尾的 PyTorch 版本只能从 PyTorch 自己的下载站点获取。</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>缺少：{requirement}。</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows 内存不足，无法加载 PyTorch</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>PyTorch 的库会在每个加载它们的进程中预留数 GB 内存。你的内存加上页面文件（Windows 的备用内存）仍不够用。</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>文件夹名称中有空格或特殊字符</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>有些构建工具会在空格处截断路径，或把 A 到 Z 以外的字符（如汉字）变成乱码，结果找不到文件。在名称简单的文件夹中构建即可避免。</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>这里的问题出在 CUDA 工具包的文件夹，nvcc 在其中找不到 {toolkitHeader}。请把工具包移到 C:\CUDA 这样的文件夹。</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>不要重命名 Windows 用户文件夹：这可能会损坏你的账户。</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>文件路径太长，超出了 Windows 的限制</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>许多 Windows 程序无法处理超过 260 个字符的路径，而构建会创建层级很深的文件夹。在名称较短的文件夹中构建即可避免。</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>只在 Windows 中启用长路径还不够：编译器和 ninja 仍可能失败。</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>代码是专为 Linux 编写的</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>项目用到了 Linux 上有而 Windows 上没有的名称或文件。写法上的小差异可以自动纠正。如果缺少整个 Linux 头文件，就需要该项目的 Windows 版。</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>缺少：{unixName}。</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>使用空的 unistd.h 或从 Linux 复制一份，通常只会让错误换个地方出现。</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>未找到所需的程序</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>代码要启动一个单独的程序，例如处理声音和视频的 FFmpeg。该程序没有安装，或它的文件夹不在 PATH 中。</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>“pip install ffmpeg”不会安装这个程序。</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>已安装的软件包是另一个同名项目</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>任何人都能用尚未被占用的名称发布软件包，pip 无法知道你指的是哪个项目。已安装的这个没有本程序要用的内容。请移除它，再安装正确的那个。</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>用 pip 更新或重装，装回来的仍是那个错误的软件包。</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>这个程序使用的 Python 无法启动</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>它的环境指向的 Python 已被移动、删除，或从未安装。程序本身还没有开始运行。</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>此 Python 缺少编译所需的文件</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>为 Python 编译需要它的头文件，例如 Python.h。便携版程序内置的精简 Python 不带这些文件，在 Linux 上它们则是单独的软件包。这些文件可以补上。</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>这些文件必须来自 Python {python}。</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>使用从其他 Python 版本复制来的文件，得到的软件包会崩溃。</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>未找到 Python 的链接库</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>构建的最后一步需要 Python 的 libs 文件夹中的文件，例如 python312.lib。便携版 Python 不带此文件；而在虚拟环境中，较旧的 PyTorch 会找错位置。</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib 属于调试版或自由线程版 Python。请用普通的 Python 以 Release 模式构建。</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>你的 Python 对这个项目来说太新了</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>该项目或它使用的某个软件包，依赖于新版 Python 已移除或更改的功能。有时装一个小软件包就能补回来。否则，你需要该代码的较新版本，或较旧的 Python。</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>缺少：{dropped}。</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>你的 Python 对这个项目来说太旧了</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>该项目用到了在你的版本之后才加入 Python 的功能。你需要较新的 Python，或该项目的较旧版本。</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>更新 pip 或软件包不会改变 Python 的版本。</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>两个软件包要求的版本互相冲突</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>一个软件包需要的版本是另一个所不允许的，所以安装程序停了下来，还没有做任何更改。消息中列出了这两个软件包。其中一方的要求必须放宽。</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>使用此编译器时，CUDA 无法调用 floor 和 ceil</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Visual Studio 2019 的一次更新改动了这些函数，使 CUDA 无法在显卡上运行它们。许多项目后来已绕开此问题；如果没有，稍作修改即可。</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>所需的模块没有安装</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>代码需要一个 Python 模块，而这个 Python 里没有。这很常见，没有任何东西损坏。补上缺少的部分，再试一次即可。</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>缺少的软件包是 {package}。</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about} 是编译型软件包，所以必须与你的 PyTorch 匹配。Torchwright 会先查找现成的版本。</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>{module} 看起来是项目中需要编译、但从未构建过的部分。</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>直接用错误信息中的名称运行“pip install”，可能会装上陌生人的软件包，或装进另一个 Python。</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>你的 setuptools 版本不适合此构建</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools 是负责运行构建的 Python 软件包。新版本去掉了旧版 PyTorch 或旧项目仍在用的功能，而太旧的版本又无法在新的 Python 上运行。换个版本即可解决。</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>你的 setuptools 版本是 {setuptools}。</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>只要 pip 还在它自己的临时 Python 中构建，光换版本是不够的：请加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>编译器停止了，但没有说明原因</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>编译器失败了，却没有输出任何消息，所以日志中没有原因。这往往是因为它无法启动或崩溃了。单独再运行这一步，通常能看到更多信息。</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>把 PyTorch 中的 ['ninja', '-v'] 改成 ['ninja', '--version']，什么都不会编译，还会让以后的构建全部失败。</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>编译器误读了源代码中的特殊字符</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>源文件以 UTF-8 保存，编译器却按你的 Windows 语言的旧编码来读取，结果吞掉了引号或换行符。加一项编译器设置即可纠正。</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>/wd4819 选项只是隐藏了提示。你不需要更改 Windows 的语言。</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>下载失败</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>构建无法获取项目或它的某个软件包。可能是地址有误或未公开，也可能是受网络连接、代理或防火墙影响。</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>关闭证书检查会让别人有机会篡改你安装的内容。</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>项目的锁定文件不适用</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>锁定文件列出了要安装的确切文件。这一份已过时，或是为另一类电脑生成的。它可以重新生成。</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>{locked} 本身有 Windows 版和 Linux 版。不要把它去掉。</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>代码缺少一行 include</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>代码使用了一个标准名称，却没有包含它的头文件。较旧的编译器和 CUDA 版本恰好会顺带包含它。添加一行即可解决。</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>某条命令没有找到指定给它的文件</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>运行它的文件夹与说明中要求的不同，或者它的设置中有路径写错了。</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>部分源代码没有下载</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>项目把部分代码放在其他仓库中，称为子模块。下载 ZIP 或直接“git clone”时，这些文件夹是空的。只需获取它们即可。</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>“git submodule update”不加 --init 不起作用，而且无法用于从 ZIP 文件解压出的文件夹。</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows 无法创建链接</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>程序尝试创建符号链接，这是 Linux 上常见的一种快捷方式。Windows 只有在开启特殊设置后才允许这样做，而有些安装脚本没有处理好。并没有文件被占用。</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>此软件包是为其他版本的 PyTorch 构建的</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>已编译的软件包只能与构建时所针对的 PyTorch 版本配合使用。这个软件包针对的是另一版本，更新后常会这样。需要重新构建，或换成匹配的版本。</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>你的 PyTorch 版本是 {torch}。</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>用“pip install -U”升级软件包，可能会替换你的 PyTorch，并导致其他软件包失效。</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>项目用到了 PyTorch 中已不存在的部分</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>这些代码是为旧版 PyTorch 编写的，其中用到的一些名称已被移除。常见的名称可以自动替换，否则就需要该项目的更新版本。</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>用旧版 PyTorch 也可以，但它无法使用较新的显卡。</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>你的 PyTorch 无法识别此显卡</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>PyTorch 有一份可构建的显卡架构列表，所指定的架构不在其中。可能是显卡比你的 PyTorch 新，也可能是 TORCH_CUDA_ARCH_LIST 写错了。</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} 无法识别架构 {architecture}。</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>只换更新的 CUDA 工具包没有用，因为这份列表在 PyTorch 内部。</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>这些软件包构建之后，PyTorch 有了变动</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>已编译的软件包只能与构建时所针对的 PyTorch 配合使用。请重新构建这些软件包，或回到原来的 PyTorch。</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>你的 PyTorch 不支持显卡</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch 分为纯 CPU 版和 CUDA 版，此 Python 中的是纯 CPU 版。在 Windows 上直接运行“pip install torch”装的就是它，有时安装其他东西也会顺带装上。</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>安装 CUDA 工具包或设置 CUDA_HOME，都不会改变你的 PyTorch 版本。</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>构建找不到 PyTorch</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>此软件包在构建时需要 PyTorch。pip 通常在一个空的临时 Python 中构建，那里看不到你的 PyTorch。也可能是此 Python 还没有安装 PyTorch。</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>这里并没有在构建任何东西：启动程序所用的 Python 没有 PyTorch。</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>只要 pip 还让构建看不到 PyTorch，重装它就没有用。</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>在 Windows 上，直接运行“pip install torch”装的是不支持显卡的版本。</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>你的 PyTorch 对此项目来说太旧</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>项目用到了在你的版本之后才加入 PyTorch 的功能。你需要更新的 PyTorch，或该项目的旧版本。</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>在 Windows 上直接运行“pip install -U torch”，装的是不支持显卡的版本。</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>Triton 缺失或版本不对</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton 会在程序运行时为显卡编译代码。每个 PyTorch 版本只与一个 Triton 版本配套，而较旧的软件包可能需要较旧的 Triton。</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>较新的 Triton 版本没有 triton.{removed}。请更新需要它的那个软件包。</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>此 Triton 早于 CUDA {newCuda}。较新的 PyTorch 可与较新的 Triton 配合使用。</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>这个 Triton 比你的显卡旧。</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>编译好的软件包缺少一部分</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>编译好的文件调用了一个函数，但它自身和它的库里都没有这个函数。常见原因是混入了以前构建的文件，或构建时漏掉了某个源文件或库。</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>无法识别此错误</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright 还不认识这种故障。关键是第一个错误，后面的通常都由它引起。请上网搜索它，或把完整日志发给软件包的作者。</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Visual Studio 的启动脚本运行失败</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>Visual Studio 用一个脚本来准备编译器，而它出错停止了。通常是 PATH 变量太长或含有无效条目，或者该脚本在同一窗口中运行了多次。</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>改用 PowerShell 没有用，因为该脚本总是在 cmd 中运行。</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>你指定的文件不在这个文件夹中</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip 会在运行命令的文件夹中查找该文件，但它不在那里。它可能在别的文件夹中、名称略有不同，或者还没有下载。</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>此 wheel 文件是为其他 Python 制作的</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>wheel 的名称说明了它的适用范围：cp312 表示 Python 3.12，win_amd64 表示 64 位 Windows。这个文件不适合运行 pip 的那个 Python。</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>它是为 Python 3.{builtFor} 构建的。</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>重命名文件能让 pip 接受它，但它仍无法加载。</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>此消息与 PyTorch 和 CUDA 的版本无关。</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Windows 头文件与“min”和“max”冲突</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>某个 Windows 头文件把“min”和“max”替换成了自己的代码，导致使用这些名称的标准 C++ 出错。加一项编译器设置即可关闭这种替换。</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>隐藏警告 C4003 后，错误依然存在。</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>缺少 Windows SDK</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>编译器已安装，但缺少 Windows 自身的开发文件。它们在 Visual Studio Installer 中是单独的复选框，名为 Windows SDK。</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>把 rc.exe 或个别头文件复制到编译器的文件夹，只会掩盖问题。</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Windows 头文件与“small”一词冲突</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>某个 Windows 头文件会把所有的“small”替换成“char”。PyTorch 或 CUDA 的一个头文件恰好用这个词作名称，因此无法编译。你的电脑没有任何问题。</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>PyTorch {torch} 存在此冲突。2.12 版已解决。</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>CUDA {cuda} 的头文件存在此冲突。CUDA 12 已解决。</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>-Usmall 选项不会起作用，因为 Windows 是在之后才定义这个词的。</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>软件包装到了另一个 Python 中</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>一台电脑上可以有多个 Python，直接运行 pip 命令时会使用排在最前的那个。应用只能看到自己的 Python 中的软件包。</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>软件包能运行，但计算结果有误</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>软件包已构建且能加载，但一项小测试得出了错误的结果。请暂时不要依赖它。从头重新构建，或换用其他版本的 CUDA 或项目，可能会解决问题。</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>请安装最新的 Visual C++ 可再发行程序包。</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>按 UTF-8 而不是系统代码页读取源文件。</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>跳过 torch 中一项会因编译器的本地化启动信息而失败的检查。</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>允许更大的编译文件</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>为本次构建添加编译器设置 /bigobj。</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>再构建一次</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>在用于构建的命令提示符中输入：set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>在同一窗口中重新构建。</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>将 CUDA 的文件复制到 Visual Studio</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>添加让 Visual Studio 能编译 CUDA 代码的四个文件。</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 分钟</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>在 CUDA 工具包的文件夹中，打开 extras\visual_studio_integration\MSBuildExtensions 并复制所有文件。</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>在 Visual Studio 的文件夹中，依次打开 MSBuild\Microsoft\VC、编号最大的文件夹（如 v170）和 BuildCustomizations，把文件粘贴进去。</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>删除项目的 build 文件夹，然后重新构建。</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>在源代码中补上缺少的类型转换</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>错误消息中指出了文件和行号。</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>几分钟</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>打开该文件并找到那一行。</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>把花括号中的值转换成“to”后面的类型：如果该类型是 int，就把 size 改为 static_cast&lt;int&gt;(size)。</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>保存文件，然后从该文件夹重新构建。</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>在源代码中添加缺少的 include 行</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>头文件名</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>打开该文件，把这一行添加为第一行：#include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>告诉构建 NumPy 在哪里</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>把 NumPy 的头文件所在文件夹添加到项目的 setup.py 中。</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>在 setup.py 开头添加：import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>在 setup() 调用中添加：include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>添加缺少的 NVIDIA 库</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>它可以与你现有的版本并存。</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>10 到 30 分钟</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>如果它的名称包含 cudnn，请从这里获取对应版本：https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>否则，请从这里安装对应的 CUDA Toolkit：https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>把该文件所在的文件夹添加到 PATH（Linux 上是 LD_LIBRARY_PATH）。</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>添加 Python 的头文件和导入库</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>从同版本的官方软件包中，补上嵌入式 Python 缺少的 Include 和 libs 文件夹。</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>约 15 MB</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>从 https://www.nuget.org/packages/python 下载与你的 Python 版本对应的软件包，并将它作为 ZIP 文件打开。</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>把其中的 tools\include 和 tools\libs 文件夹复制到你的 python.exe 旁边。</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>添加一个启动 ComfyUI 并启用 SageAttention 的启动脚本</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>只有明确指定时，ComfyUI 才会使用 SageAttention。你现有的启动脚本保持不变。</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>几秒钟</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>复制你用来启动 ComfyUI 的 .bat 文件，在副本中的 main.py 后面加上 --use-sage-attention。</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>让被阻止的文件获得允许</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>只有管理这台电脑的人才能更改 Windows 允许的内容。</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 分钟</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>关闭智能应用控制后，你受到的保护会减少，而且要再次开启可能需要重新安装 Windows。</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>如果是公司或学校的电脑，请把错误发给 IT 部门。</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>如果是你自己的电脑，请试试被阻止的软件包的其他版本。Windows 也许会信任那个版本。</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>你自己构建的软件包可能要关闭智能应用控制才能运行。它的开关在“Windows 安全中心”的“应用和浏览器控制”中。</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>允许两份副本同时运行</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>关闭这项检查。这样做常常有效，但并不安全。</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>程序可能崩溃或给出错误的结果。</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>运行：set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>从该终端启动你的程序。</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>允许使用该软件包的较新版本</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>较新的版本通常为更多 Python 版本提供现成的文件。</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>项目可能无法与较新的版本配合使用。</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>在项目的 requirements.txt 或你的命令中，删掉软件包名称后面的版本号。</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>如果是另一个软件包要求该版本，请对那个软件包也这样做。</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>重新安装。</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>如果你信任所有模型文件，就允许加载它们</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>对程序加载的所有模型文件关闭 PyTorch 的检查，而不只是这一个。用完后请重新开启。</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>这类文件可以运行任意代码。请优先使用 .safetensors 文件。</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>请先更新程序或节点包。作者可能已经解决了这个问题。</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>只有在你信任程序加载的每个模型文件时才继续。其中任何一个都可能在你的电脑上运行代码。</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>在命令提示符中运行：set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>从该窗口启动程序。</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>用完后，关闭程序和该窗口。这样检查就会重新开启。</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>关闭编译器版本检查</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>即使 CUDA 和编译器中有一方不接受另一方，也让它们一起工作。这是最后的手段。</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>编译器可能会崩溃，或生成结果有误的代码。</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>运行：set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>在同一命令提示符中重新构建。</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>保留此 torch 的副本</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch 会删除旧的 nightly 版本，而你构建的内容可能只适用于这一版。有了副本，Torchwright 就能在更新后回到这一版。</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>占用磁盘约 3 GB</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>用“pip download”下载此 torch 的 wheel，并保留该文件。</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>询问项目作者</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>也许已经有人解决了这个问题，或做出了适合你的版本。</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>在项目的 Issues 页面搜索错误消息。</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>如果没有相符的结果，就在那里新建 issue，并附上 Torchwright 的报告。</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>使用适合你的显卡的设置</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>大多数程序不用最新功能也能运行，只是慢一些。</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>在程序的设置中选择 fp16 或 fp32，不要选 bf16 或 fp8。</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>关闭 torch.compile、FlashAttention 和 SageAttention，或将注意力（attention）设为“sdpa”。</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>如果项目本身无法构建，请在其 README 中查找适用于旧显卡的版本。</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>构建项目自带的编译部分</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>它的源代码随项目一起提供。选择它的 setup.py 所在的文件夹，Torchwright 就会构建它。</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>在项目文件夹中搜索 setup.py。它常在 submodules、extensions、lib 或 ops 下。</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>把 FOLDER 换成该文件夹的完整路径，用你的 Python 运行：-m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>用 Torchwright 构建</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright 会为构建设置好 x64 编译器、CUDA 和 ninja，并让构建能找到你的 torch。</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>从“开始”菜单打开“x64 Native Tools Command Prompt”（x64 本机工具命令提示）。</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>运行：set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>将 CUDA_HOME 和 CUDA_PATH 设为工具包的文件夹，并把它的 bin 文件夹放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>把你的 Python 的 Scripts 文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>用你的 Python 运行：-m pip install --no-build-isolation --no-deps，后面接软件包。</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>检查地址和网络连接</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>查明下载失败的原因。</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>在浏览器中打开错误消息里的地址。如果找不到页面，请更正地址；如果要求登录，请在那里下载项目，再选择其文件夹。</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>如果浏览器能打开而构建不行，请检查代理或 VPN，或换个网络试试。</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>重新构建。</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>检查项目自己的文件夹</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>这个模块应该是项目自己的文件之一。安装同名的软件包没有用。</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>在项目最上层的文件夹中，用 README 给出的命令启动程序。</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>如果模块的文件夹是空的或不存在，请重新获取项目。在另一个文件夹中运行（把 ADDRESS 换成项目地址）：git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>从头重新构建</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>针对你现在的 torch 重新构建，不使用以往构建留下的文件。</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>删除项目的 build 文件夹。</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>用 pip 重新安装，并加上 --no-build-isolation --no-deps --no-cache-dir --force-reinstall。</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>清除 torch 和 Triton 保留的内核</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>有些软件包会在首次使用时自行编译，即使编译结果因更新而失效，也仍会保留。它们会在下次启动时重新编译。</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>关闭 ComfyUI 及其他所有使用此 Python 的程序。</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>删除用户文件夹中的 .triton\cache 文件夹，以及 %LOCALAPPDATA%（Linux 上为 ~/.cache）中的 torch_extensions 文件夹。</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>让 PyTorch 使用自带的 CUDA 库</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>LD_LIBRARY_PATH 中的 CUDA 文件夹会先于它们被搜索。</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>在终端中运行：unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>关闭正在使用该文件的程序</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows 无法替换正在运行的程序已加载的文件。</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>在任务管理器中结束所有残留的 python.exe。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>使用 MSVC 的标准预处理器</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>传入较新的 CUDA 头文件所要求的 /Zc:preprocessor。</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>运行：set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>排除 Windows 的“small”宏</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>定义 WIN32_LEAN_AND_MEAN，让 windows.h 不包含带有该宏的头文件。</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>运行：set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>运行：set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>启用数学常量</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>为本次构建定义 _USE_MATH_DEFINES，让编译器能识别 M_PI 等名称。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>在用于构建的命令提示符中输入：set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>关闭 Windows 的 min 和 max 宏</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>为本次构建定义 NOMINMAX。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>在用于构建的命令提示符中输入：set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>定义 USE_CUDA</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>让 torch 的头文件跳过 nvcc 在 Windows 上无法编译的代码。</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>软件包将无法使用 compiled autograd，不过很少有软件包用到它。</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>运行：set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>运行：set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>确认采用修正后的内存布局</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>为本次构建定义 _ENABLE_EXTENDED_ALIGNED_STORAGE。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>在用于构建的命令提示符中输入：set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>在 Windows 中允许创建链接</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>开发人员模式允许普通程序创建链接。</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>在 Windows 的“设置”中搜索“开发人员模式”（也叫“开发者模式”）并开启它。</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>在 Windows 和 Git 中允许长路径</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>这对 Python 和 Git 有帮助。编译器可能仍需要路径较短的文件夹。</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>运行：git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>以管理员身份打开命令提示符。</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>运行：reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>重启电脑后重试。</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>给 Windows 更多备用内存</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>加大页面文件后，Windows 可以在内存不足时改用磁盘。</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>32 GB 磁盘空间</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>关闭不需要的程序。也许这样就够了。</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>按 Win+R，输入 SystemPropertiesPerformance，然后按 Enter。</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>在“高级”选项卡上单击“更改”，并取消勾选顶部的复选框。</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>选择“自定义大小”，在两个框中都输入 32000，然后单击“设置”和“确定”。</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>获取缺少的子模块</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>下载项目放在其他 git 仓库中的库。</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>视项目而定</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>用 git clone 获取源代码，不要下载 ZIP 文件。</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>在源代码文件夹中运行：git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>安装与你的 PyTorch 匹配的现成版本</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>许多项目会为 PyTorch、CUDA 和 Python 的每种组合各提供一个文件。</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>运行：python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>在项目自己的发布页面上，下载文件名中版本与之相同的 .whl 文件。</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>用此命令安装：pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>找出占用了这个名称的文件</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>两者只能加载一个，所以另一个必须移除或改名。</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>如果错误信息显示的是你自己的文件的路径，请给那个文件改名。</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>如果路径在 site-packages 中，请卸载那个软件包，除非你还需要它。</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>在 ComfyUI 中，请更新该节点包。如果没有用，就逐个禁用其他节点包，直到它能加载。</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>找出这个库的另一份副本</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright 可以读取该软件包，并指出加载的是哪一份副本。</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>（软件包名）</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>运行：torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>如果那份副本属于另一个程序，请把它的文件夹从 PATH（Linux 上是 LD_LIBRARY_PATH）中去掉。</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>如果它属于另一个 Python 软件包，请更新那个软件包。</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>安装项目列出的软件包</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>模块和它所属的软件包可能名称不同，所以请以项目给出的名称为准，不要猜。</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>在项目或节点包的 README 或 requirements.txt 中查找该软件包。</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>先加上 pip 的 --dry-run 选项试一下安装，如果它会替换 torch，就不要继续。然后用你的 Python 的 pip 安装。</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>启用显卡支持并重新构建</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>为本次构建设置 FORCE_CUDA=1，许多项目会据此包含其 CUDA 代码。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>在用于构建的命令提示符中输入：set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>用此命令重新安装软件包：pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>腾出一些磁盘空间</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>构建需要数 GB 空间，临时文件夹所在的驱动器也是如此。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>用你的 Python 运行：-m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>在 Torchwright 的“存储”页面清理旧的构建，并清空回收站。</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>获取一份干净的代码</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>重新下载项目。旧文件夹会保留，你自己的改动和提交都还在里面。</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>新副本中没有你自己对代码的改动。</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>要查看项目地址，请在它的文件夹中运行：git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>关闭程序，把项目文件夹移到安全的地方。</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>在原先存放它的文件夹中运行（把 ADDRESS 换成项目地址）：git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>把新文件夹改成旧文件夹的名称。再把你添加的内容复制过来，例如模型、设置、节点包和 venv 文件夹。</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>获取工具</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>只下载此次构建缺少的内容。不需要管理员权限。</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>逐个安装列为缺少的内容。</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>重新检查你的配置。</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>把文件的完整路径告诉 pip</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>你下载的文件多半在“下载”文件夹中。</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>在文件资源管理器中找到该文件。按住 Shift 并右键单击它，选择“复制文件地址”（或“复制为路径”）。</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>再次运行同一条命令，并粘贴该路径来代替文件名。</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>先加载 PyTorch，再加载其他库</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>有些软件包要等 PyTorch 加载后才能找到自己的库。另一些则自带旧的副本，导致 PyTorch 无法启动。</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>打开你要启动的 Python 文件。</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>在所有其他导入语句上方加上“import torch”，然后保存。</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>修改源代码中的一行 include</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>.cu 文件很少用到 PyTorch 中出错的那部分。</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>打开日志中报告失败的每个 .cu 文件，以及它包含的项目头文件。</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>把 &lt;torch/extension.h&gt; 替换为 &lt;torch/all.h&gt;，但含有 PYBIND11_MODULE 的文件除外。</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>查明缺少哪个文件</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright 可以读取该软件包，并指出是哪个文件。</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>安装 Microsoft 生成工具</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>其中包含 C++ 编译器，而且免费。</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>数 GB</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>从 https://aka.ms/vs/17/release/vs_BuildTools.exe 下载 Visual Studio 2022 生成工具，并运行该文件。</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>勾选“使用 C++ 的桌面开发”并安装。</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>为 Visual Studio 添加 C++</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>让 Microsoft 安装程序添加 C++ 编译器和 Windows SDK。</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>之后只能用 Microsoft 安装程序将其移除。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>启动“Visual Studio Installer”，然后单击“修改”。</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>添加 NVIDIA 的 cuDNN 库</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>除了 CUDA 工具包，此项目还需要单独下载的 cuDNN。</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 分钟</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>从 developer.nvidia.com/cudnn 下载与你的 CUDA 版本对应的 cuDNN 压缩包并解压。</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>把其中 bin、include 和 lib 文件夹的内容复制到 CUDA 工具包的同名文件夹中。</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>为 Visual Studio 添加英语</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>只有安装了英语语言包，编译器才能输出英文。</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>打开 Visual Studio Installer，选择“修改”。</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>在“语言包”下勾选“英语”，然后选择“修改”。</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>安装 FFmpeg 的库</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>只有 ffmpeg.exe 这个程序是不够的。</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>在 Windows 上，请获取名称中带“shared”的构建，版本须是该软件包支持的。获取地址：https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>把它的 bin 文件夹中的 DLL 文件复制到你的 python.exe 所在的文件夹。</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>在 Ubuntu 或 Debian 上，运行：sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>安装该程序所需的 {name} 版本</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>程序通常会注明它测试过的版本。</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>其他软件包可能需要当前版本。</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>该软件包</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>（可用的版本）</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>从错误信息中找到版本号；如果没有，就查看项目的 requirements.txt。</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>用 pip install --no-deps 安装 {package}，版本为 {version}。</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>安装 C++ 编译器</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>用系统的软件包管理器安装 gcc 和 g++。</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>约 250 MB</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>在 Ubuntu 或 Debian 上运行：sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>在 Fedora 上运行：sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>自行安装缺少的辅助工具</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>添加错误消息中提到的软件包或程序。</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>如果是 Python 软件包，请在项目的 README 或 requirements.txt 中查到确切名称，再用 pip 安装。</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>如果是程序，请使用官方安装程序：Git 见 git-scm.com，CMake 见 cmake.org，Rust 见 rustup.rs，SWIG 见 swig.org。</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>关闭并重新打开 Torchwright 或命令窗口，然后重新构建。</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>使用 Python {needed} 或更新版本</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>多个 Python 可以并存。你现有的那个保持不变。</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>从 python.org 安装该 Python（与现有版本并存），并用它创建新环境：python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>在该环境中安装项目。</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>添加较新的 MSVC 工具集</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>让 Microsoft 安装程序更新 Visual Studio 及其工具集。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>启动“Visual Studio Installer”，然后单击“更新”。</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>如果它早于 Visual Studio 2022，请另行安装 Visual Studio 2022 生成工具，与它并存。</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>安装 ninja</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>为此 Python 添加 torch 所用的构建工具。</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>不到 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>用你的 Python 运行：-m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>添加较旧的 MSVC 工具集</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>让 Microsoft 安装程序添加你的 CUDA 工具包支持的工具集。现有的会保留。</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>（合适的版本）</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>在“单个组件”下勾选 MSVC x64/x86 生成工具 {toolset} 并安装。</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>安装 {package}</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>将它添加到此 Python。已有的软件包保持不变。</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>请核对名称：软件包可以运行任意代码。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>用你的 Python 运行：-m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>安装专用 CMake</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>将此构建工具下载到 Torchwright 自己的文件夹。你的 Python 保持不变。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>用你的 Python 运行：-m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>安装专用 CUDA 工具包</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>把 NVIDIA 工具包中构建所需的部分下载到 Torchwright 自己的文件夹中。电脑上的其他内容都不会改变。</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>需下载约 1 GB</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>（你的 torch 所用的版本）</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>从 https://developer.nvidia.com/cuda-toolkit-archive 下载 CUDA {cudaVersion}</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>安装它，但不要勾选驱动程序。</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>安装专用 C++ 编译器</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>将 Microsoft 的编译器和 Windows SDK 下载到 Torchwright 自己的文件夹。不需要管理员权限，Visual Studio 保持不变。</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>安装专用 ninja</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>安装 {program} 并把它加入 PATH</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>它是一个独立的程序，所以 pip 不会安装它。</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>该程序</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>请从它的官方网站安装。FFmpeg 的官网是 ffmpeg.org。</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>把该程序所在的文件夹添加到 PATH。</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>关闭命令窗口和你的程序，再重新启动它们。</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>在 Linux 上安装 Python 开发文件</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>用系统的软件包管理器安装 Python 的头文件。</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>在 Ubuntu 或 Debian 上运行：sudo apt install python3-dev（其他 Python 请写明版本，如 python3.12-dev）</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>在 Fedora 上运行：sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>安装缺少的软件包</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>通过一次更改，添加项目需要而此 Python 缺少的所有软件包。你的 torch 保持不变。</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>如果替换了已安装的软件包，其他软件包可能仍需要它的当前版本。</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>用你的 Python 的 pip 安装它们。先加上 --dry-run 试一下，如果会替换 torch，就不要继续。</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>安装 setuptools</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>为此 Python 添加与你的 torch 兼容的 setuptools。</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>约 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>用你的 Python 运行：-m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>安装缺少的系统库</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>它要用系统的软件包管理器安装，而不是 pip。</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>在 https://packages.ubuntu.com 上搜索包含 {library} 的软件包。例如 libGL.so.1 对应的是 libgl1。</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>运行这条命令（把 NAME 换成该软件包的名称）：sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>安装 triton-windows</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>添加与你的 torch 匹配的 Windows 版 Triton。</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>约 50 MB</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>在 https://github.com/woct0rdho/triton-windows 查找与你的 torch 对应的版本</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>用你的 Python 运行：-m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>更新 Microsoft Visual C++ 运行库</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>安装 PyTorch 所需的 Microsoft 库的最新版本。</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>约 25 MB</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>从 Microsoft 下载 https://aka.ms/vs/17/release/vc_redist.x64.exe 。</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>运行它并选择“安装”；如果显示“修复”，则选择“修复”。</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>添加 Windows SDK</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>让 Microsoft 安装程序添加 Windows 自身的头文件和库。</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>在“单个组件”下勾选一个 Windows 11 SDK 并安装。</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>只保留一个 OpenCV</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV 有四个软件包，它们会互相覆盖。带 contrib 的那个包含全部功能。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>用你的 Python 运行：-m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>用你的 Python 运行：-m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>只保留一份 OpenMP 库</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>只是给其他副本改名，所以你可以改回来。</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>在你的 Python 文件夹中搜索 {library}。</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>torch\lib 中的那份保持不变，在其他每份副本的名称后面加上 .old。</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>如果之后程序无法启动，就把它们的名称改回来。</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>让 pip 来选择其中一个版本</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>只要有一个软件包不再要求确切的版本，其余的往往就能匹配。</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>项目没有用 pip 届时选择的版本测试过。</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>找出消息中出现两次、但版本不同的那个软件包。</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>在 requirements.txt 或你的命令中，删掉该软件包名称后面的版本号。torch 的版本号请保持不变。</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>一起安装 torch、torchvision 和 torchaudio</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>这三者必须是同一批发布、同一来源的一套，才能正常使用。</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>如果 PyTorch 版本变了，其他已编译的软件包需要重新构建。</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>运行“pip list”，记下 torch、torchvision 和 torchaudio 的版本。</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>打开 https://pytorch.org/get-started/previous-versions/ 并找到你的 torch 和 CUDA 版本。</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>用此环境的 Python 运行那里给出的命令。</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation>把以 # 开头的行移出宏</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>Microsoft 的编译器不允许在宏的括号内出现这样的行。错误信息指出了文件和行号。</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>在宏的右括号之前找到以 # 开头的行。删除 #pragma。对于 #if，只保留适用于 NVIDIA 显卡和 Windows 的代码。</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>把另一个副本移开</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>那个文件不属于此软件包。它可能是你自己写的，也可能属于其他软件包，所以 Torchwright 不会动它。</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>如果文件在 site-packages 中，请将它移到别处。如果它名为 __init__.py，请移走它所在的整个文件夹。</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>如果它在你自己的文件夹中，请从 site-packages 里的 .pth 文件中删除写有该文件夹的那一行。</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>指定你现有的 Visual Studio</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>旧的名称在你的命令、某个脚本或某个变量中。</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>找到旧的名称。它在 cmake 命令、CMAKE_ARGS 或构建脚本中的 -G 后面，或者在变量 CMAKE_GENERATOR 中。</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>把它换成你所用版本的名称："Visual Studio 16 2019"、"Visual Studio 17 2022" 或 "Visual Studio 18 2026"。最后一个需要 CMake 4.2 或更高版本。</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>如果不确定你用的是哪个版本，请删掉 -G 和它后面的名称，以及变量 CMAKE_GENERATOR。CMake 会自行选择。</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>再创建一个环境</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>另建一个装有合适 torch 的 Python 环境，现有环境保持不变。</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>需下载约 3 GB</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>你的应用的其他软件包也必须装到那里。</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>（合适的 CUDA 版）</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>用你的 Python 运行：-m venv，后面接一个新文件夹。</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>从 https://pytorch.org/get-started/previous-versions/ 找到 torch {version} 的命令，并用新文件夹中的 Python 运行。</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>为 torch 的分配器头文件打补丁</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>像新版 torch 那样重命名参数“small”。对以后的每次构建都有效。</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>更新 torch 后补丁会消失。</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>打开 torch\include\c10\cuda\CUDACachingAllocator.h。</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>为该文件留一份副本。</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>在 StreamSegmentSize 中，把两处 small 都改为 small_。</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>为 torch 的 autograd 头文件打补丁</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>让该头文件始终跳过 nvcc 在 Windows 上无法编译的代码。对以后的每次构建都有效。</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>打开 torch\include\torch\csrc\dynamo\compiled_autograd.h。</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>在 packed_type() 中，把 #if 那一行缩短为：#if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>让 torch 选择 C++ 标准</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>在源代码副本中去掉项目指定的旧 C++ 标准。</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>自动修改可能会漏改或多改。</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>在 setup.py 中删除 -std=c++14 和 /std:c++17 等选项。</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>移除 GCC 的警告选项</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>在源代码副本中移除 MSVC 不接受的选项。</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>在 setup.py 中删除 -Wno-sign-compare 和 -Wextra 等选项。</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>将 long 替换为 int64_t</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>在源代码副本中把这些整数改为 64 位，与 Linux 上一致。</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>在 C++ 和 CUDA 文件中，把类型 long 替换为 int64_t。</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>通过 nvcc 转交 MSVC 的选项</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>在源代码副本中用 -Xcompiler 标记它们，以免 nvcc 把它们当成文件。</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>在 setup.py 的 nvcc 选项中，把每个 /flag 写成 -Xcompiler=/flag。</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>移除遇到空格就出错的选项</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>在源代码副本中移除 /pathmap。没有它，软件包照常工作。</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>在 setup.py 中删除所有以 /pathmap 开头的选项。</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>替换 Linux 专用的写法</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>在源代码副本中改写只有 GCC 才接受的内容。</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>把 uint 替换为 unsigned，把 __asm__ __volatile__ 替换为 asm volatile，并把 and、or、not 分别替换为 &amp;&amp;、||、!。</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>使用 CUDA 现行的名称</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>在源代码副本中替换 CUDA 已移除的名称。</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>把 cub::Max 替换为 cuda::maximum&lt;&gt;，cub::Min 替换为 cuda::minimum&lt;&gt;，cub::Sum 替换为 cuda::std::plus&lt;&gt;。</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>使用 torch 现行的名称</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>在源代码副本中替换 torch 已移除的名称。</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>把 AT_CHECK 替换为 TORCH_CHECK，并把 AT_DISPATCH 中的 .type() 替换为 .scalar_type()。</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>将 switch 常量设为 static</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>在源代码副本的宏中，把 constexpr 改为 static constexpr。</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>在 switch 宏（通常位于 static_switch.h）中，把 constexpr 替换为 static constexpr。</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>让项目使用 Ninja 构建</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>在源代码副本中启用 Ninja，让 CUDA 文件交给 NVIDIA 的编译器处理。</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>在 setup.py 中把 use_ninja=False 改为 use_ninja=True。</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>安装适用于较旧处理器的版本</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>许多项目都提供这种版本，或在早期版本中提供过。</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>在项目的发布页面上，查找名称中带“basic”或“noavx”的文件，或改用较旧的版本。</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>把 FILE 换成该文件的完整路径，用你的 Python 运行：-m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>下载适合你的 Python 的 wheel</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>查明你用的是哪个 Python，以便选对文件。</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>运行：python --version（便携版程序请使用它自己文件夹中的 python.exe）</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>下载名称中带有该版本（如 Python 3.12 对应 cp312）和 win_amd64（对应 Windows）的 wheel。不要改名。</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>用同一个 Python 安装：python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>退回较旧的 MKL</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>conda 的 PyTorch 需要一个函数，而 Intel 的 MKL 库在 2024.1 版中移除了它。</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>运行：conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>安装 {package} {version}</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>只把这一个软件包换成可用的版本。旧版本会保留以便撤销。</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>安装 {packages}</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>这些版本必须搭配使用，所以会在一次更改中一起替换。旧版本会保留，以便撤销。</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>按 UTF-8 读取源文件</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>为本次构建添加编译器设置 /utf-8。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>在用于构建的命令提示符中输入：set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>减少同时编译的文件数</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>把同时运行的编译器数量减半，以减少内存占用。</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>再构建一次，且速度较慢</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>运行：set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>运行：set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>彻底移除该软件包并重新安装</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>普通的重装不会清除残留文件，所以要先把它们清掉。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>用你的 Python 运行：-m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>在 site-packages 中，把它的残留内容移走：它的文件夹、它的 .dist-info 文件夹，以及以 ~ 开头的文件夹。</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>重新安装该软件包</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>替换缺失或混杂的文件。你的 torch 保持不变。</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>再次运行当初安装它的命令，并加上：--force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>清除残留并重新安装 torch</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>以前的 torch 可能留下文件，导致现在的 torch 无法加载。</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>运行“pip list”，记下 torch 的版本。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>用你的 Python 运行：-m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>如果 site-packages 中仍有名为 torch 的文件夹，请删除它。</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>重新创建它的环境</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>环境不能移动，而且需要当初创建它的那个 Python。</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>从 python.org 安装项目指定的 Python 版本，安装时勾选“Add python.exe to PATH”。</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>给项目的 venv 文件夹改名；如果设置了变量 PYTHONHOME，请删除该变量。</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>再次运行项目的安装程序或启动脚本。</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>卸载装错的 {name}</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>把这个名称腾给你需要的项目。</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>按照你的程序的 README 给出的地址或 wheel，安装正确的那个。</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>修改一行 import 语句</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>这些函数仍然存在，只是换了名称。</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>用文本编辑器打开错误信息中提到的最后一个文件。</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>把“torchvision.transforms.functional_tensor”替换为“torchvision.transforms.functional”，然后保存文件。</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>生成新的锁定文件</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>让项目的安装程序重新选择软件包。</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>在项目文件夹中，给 uv.lock、poetry.lock 或 Pipfile.lock 的名称后面加上 .old。</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>如果是 uv.lock，请运行：uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>如果是 poetry.lock，请运行：poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>如果是 Pipfile.lock，请运行：pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>从干净的命令窗口开始</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>排除导致 Visual Studio 启动脚本失败的常见因素。</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>关闭命令窗口，从“开始”菜单新开一个“x64 Native Tools Command Prompt”（x64 本机工具命令提示）。不要在其中再次运行 vcvars。</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>如果仍然失败，请在“开始”菜单中搜索“编辑账户的环境变量”并打开 Path。删除重复或已不存在的条目，以及所有引号。</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>如果仍然失败，请打开 Visual Studio Installer，依次选择“更多”和“修复”，然后重启电脑。</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>重新安装 PyTorch 要求的软件包</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip 会保留 PyTorch，并把它的辅助软件包恢复到合适的版本。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>用你的 Python 运行：-m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>替换 torch</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>安装合适的 CUDA 版 torch 及配套的 torchvision 和 torchaudio。旧版本会保留以便撤销。</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>此 Python 中所有已编译的扩展都必须重新构建。</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>记下当前的版本，查看方法：-m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>从 https://pytorch.org/get-started/previous-versions/ 找到 torch {version} 的命令，并用你的 Python 运行。</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>让编译器报告真实的 C++ 版本</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>为本次构建添加编译器设置 /Zc:__cplusplus。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>在用于构建的命令提示符中输入：set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>单独重新运行失败的命令</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>只运行失败的那条命令，以获取它自己的消息和退出代码。</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>运行日志中显示失败的编译器命令。</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>运行：echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>把全部输出粘贴到 Torchwright 中。</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>还原 torch 的 ninja 命令</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>撤销对 torch 的一处改动，它导致 ninja 不编译任何内容。</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>打开 torch\utils\cpp_extension.py。</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>把 command = ['ninja', '--version'] 改回 command = ['ninja', '-v']。</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>回到之前的 torch</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>恢复你的扩展构建时所针对的 torch。</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>需要较新 torch 的软件包将无法使用。</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>（之前的版本）</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>启动 Microsoft 的 Build Tools 安装程序</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>下载官方安装程序，验证 Microsoft 的签名，然后让它安装 C++ 编译器和 Windows SDK。</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>为正确的 GPU 架构构建</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>只为你的 GPU、torch 和 CUDA 工具包都支持的架构构建。</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>（你的 GPU 的计算能力，如 8.6）</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>运行：set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>（你的 GPU 的计算能力，去掉小数点，如 86）</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>把以下内容加到 cmake 命令中；如果使用 pip，则加到变量 CMAKE_ARGS 中：-DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>在路径较短的文件夹中构建</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>在路径较短且不含空格或特殊字符的文件夹中构建。</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>把源代码复制到路径较短的文件夹，如 C:\b。</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>创建 C:\t，然后运行：set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>跳过仅限 Linux 的软件包</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>许多项目虽然列出了这类软件包，但没有它也能运行。</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>用文本编辑器打开项目的 requirements.txt。</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>在该软件包所在行的开头加上 #，然后保存。</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>重新安装。如果程序随后仍要求该软件包，就说明它需要 Linux 或 WSL。</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>在项目文件夹中运行它</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>相对路径（如 main.py）会在运行命令的文件夹中查找。</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>用 cd 命令进入 README 指定的文件夹，并确认文件就在那里。</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>如果你在启动脚本中设置了路径，请改正或删掉它。然后再次运行命令。</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>用程序自己的 Python 启动它</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>它需要的软件包可能已经装在它自带的 Python 里了。</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>如果程序有 run.bat 之类的启动文件，请使用它。</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>否则，如果它有 venv 文件夹，请先在程序的文件夹中运行：venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>如果它使用 conda，请先运行（把 NAME 换成它的环境名）：conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>使用其他 CUDA 工具包</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>改用另一个已安装且适合你的 torch 和编译器的工具包来构建。</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>使用其他 MSVC 工具集</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>改用另一个已安装且受你的 CUDA 工具包支持的工具集来构建。</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>在新的命令提示符中运行 vcvarsall.bat x64 -vcvars_ver=，后面紧接工具集的版本。</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>构建此软件包的其他版本</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>构建适合你的 torch 的源代码版本。</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>（适合你的 torch 的标签）</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>在源代码文件夹中运行：git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>更新 ComfyUI 和节点包</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>它们的最新版本通常互相匹配。</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>更新 ComfyUI。便携版请打开 update 文件夹并双击：update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>在 Manager 中更新节点包，然后重启 ComfyUI。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>更新 NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>新的驱动程序也能运行为旧版 CUDA 构建的程序。</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>从 https://www.nvidia.com/drivers 下载适合你的 GPU 的驱动程序并安装。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>重启电脑。</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>更新 {name}</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>较新的版本通常已经解决了这个问题。</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>先给下一条命令加上 --dry-run 试一下，如果它会替换 torch，就不要继续。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>用你的 Python 运行：-m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>使用较新的系统库</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>构建该软件包所用的 Linux 比现在运行它的 Linux 新。</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>如果名称以 GLIBC_ 开头，请安装该软件包的较旧版本，或在这台电脑上构建它。</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>否则，在 conda 环境中运行：conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>用 CUDA 12 构建</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>CUDA 12 中仍有这些名称。它需要为 CUDA 12 构建的 torch。</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>在“构建软件包”中打开“使用其他 torch”，安装一个名称以 cu126、cu128 或 cu129 结尾的版本。</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>让编译器输出英文</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>让编译器输出英文消息，并跳过 PyTorch 中会因本地化消息而出错的检查。</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>在命令窗口中运行：set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>运行：set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>更改源代码中取整函数的名称</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>把 floor 改为 floorf，ceil 改为 ceilf，round 改为 roundf。</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>使用完整的 Python</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>这个模块属于 Python 本身，但便携版和精简版 Python 不包含它。pip 无法添加它。</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>在 Windows 上，请使用来自 python.org 的 Python，安装时勾选所有选项。</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>在 Linux 上，请用系统的软件包管理器添加它，例如 python3-tk 或 python3-venv。</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>使用较新的 C++ 编译器</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>保留现有的 gcc，再安装一个较新的版本。</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>安装一个你的 CUDA 工具包接受的版本。要在 Ubuntu 或 Debian 上安装版本 11，请运行：sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>在同一终端中运行：export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>从该终端开始构建。</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>用 Ninja 代替 Visual Studio 构建</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>让 CMake 使用 Ninja，这样 Visual Studio 中就不需要 CUDA 文件。</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>运行：set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>使用较旧的 C++ 编译器</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>另装一个较旧的 gcc，与现有版本并存。错误消息中指出了支持的最高版本。</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>安装该版本。例如在 Ubuntu 或 Debian 上安装版本 12，请运行：sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>在同一终端中运行：export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>移到名称简单的文件夹</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>适用于 Python 本身的路径中含有空格或特殊字符的情况。</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>创建一个文件夹（如 C:\AI），名称只用字母 A 到 Z，不含空格。</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>把便携版 Python 移到那里，或在那里创建新环境。</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>用那个 Python 重新构建。</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>使用项目指定的版本</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>较旧的项目往往只能用当时的 Python。</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>在项目的 README 中查找它的 Python 版本和安装 PyTorch 的命令。</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>把 PyTorch 的下载网站告诉 pip</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>pip 不会自己去那里查找。</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>再次运行你的 pip 命令，并加上：--extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>使用 CUDA 工具包自带的 CUB</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>CUDA 11 及更高版本自带合适的版本。</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>如果设置了变量 CUB_HOME，请将其删除。</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>如果你曾把别的 cub 文件夹复制到工具包中，请放回原来的文件夹，或重新安装工具包。</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>让 Python 按 UTF-8 读取文件</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>为本次构建启用 Python 的 UTF-8 模式。</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>在命令窗口中运行：set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>构建时电脑卡死</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>一切都变慢了，或构建似乎停滞不前。</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>磁盘未满。</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>这台电脑有 {memory} GB 内存和 {cores} 个核心。如果不加限制，构建会在每个核心上各运行一个编译器，每个都可能占用 4 GB 或更多内存。</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>你看到了什么现象？</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>整台电脑变慢或没有响应</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>电脑正常，但构建很久都没有输出</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>很可能是同时运行的编译器太多，耗尽了内存。</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>构建很可能仍在进行：pip 会隐藏其输出，而大型软件包要花几个小时。用 Torchwright 构建时会显示已完成的文件数和剩余时间。</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>DLL 加载失败（DLL load failed）</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>软件包已安装，但导入失败。</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>用 Torchwright 构建的软件包都没有因 PyTorch 变动而失效。</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python、PyTorch 和显卡驱动程序相互匹配。</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>此 Python 中已编译的扩展都能导入。</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>“DLL load failed”后面写的是什么？</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>找不到指定的程序（The specified procedure could not be found）</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>找不到指定的模块（The specified module could not be found）</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>动态链接库(DLL)初始化例程失败（A DLL initialization routine failed）</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>其他内容，或我不知道</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>此软件包很可能是为其他版本的 PyTorch 构建的。</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>缺少软件包所需的库。</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>找到了库，但它启动失败。</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>你还留着错误文本吗？</translation>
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
        <translation>请粘贴控制台输出的全部内容，从你的命令一直到结尾。Torchwright 会从中找出原因。</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright 没有找到原因。请导出报告并发给软件包的维护者，其中有他们需要的信息。</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>没有可用的内核映像（No kernel image is available）</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>软件包能导入，但一用到显卡就失败。</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>是否只有某一个软件包或节点会这样？</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>不是，凡是用到显卡的都会这样</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>已编译的软件包只含有构建时所针对的显卡的代码。</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>装不上</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip 报错停止，或装完后找不到软件包。</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>编译器、CUDA 工具包和构建工具都适合此 PyTorch。</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>安装最后是什么情况？</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>出现很长的错误消息</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>提示成功了，但我的应用找不到该软件包</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>提示“is not a supported wheel on this platform”</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>提示“拒绝访问”（Access is denied）</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>其他情况</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>pip 很可能把它装到了另一个 Python 中，而不是你的应用所用的那个。请用 Torchwright 构建，并选择应用自己的 Python。</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>那个 wheel 是为其他 Python 或系统制作的。</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>很可能有正在运行的程序占用了软件包的某个文件。</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>昨天还能用</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>更新后有些功能不能用了。</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>出问题之前有过什么变动？</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>我更新了应用，或添加了节点或软件包</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>我换了显卡</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>错误中提到 NumPy 了吗？</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>这次更新很可能带来了新的 NumPy，而某个旧软件包不是为它构建的。</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>此模块是 ComfyUI 的一部分。请在 ComfyUI 中运行这段代码。</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>用本次构建的 GPU 架构替换项目自己的列表，因为其中有些架构 CUDA 已不再支持。</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>把 CHECK_EQ 及同类名称改为 PyTorch 现行的 TORCH_CHECK_EQ 等名称。</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>让 setup.py 为所选的 GPU 架构构建，即使这台电脑没有这种 GPU。</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>把项目固定指定的 C++ 标准提高到此 torch 需要的 C++17。</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>把项目固定指定的 C++ 标准提高到此 torch 需要的 C++20。</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>去掉 setup.py 中只有 GCC 能识别的设置。</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>替换 setup.py 中已被 Python 3.12 移除的 imp 模块。</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>把项目的头文件目录从相对路径改为绝对路径，因为编译器在另一个文件夹中运行。</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>在项目指定旧版 C++ 库时，改为针对与此 torch 相同的 C++ 库编译。</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>将 long 替换为 int64_t，因为项目用 long 读取 64 位张量，而它在 Windows 上只有 32 位。</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>把 TH 和 THC 的矩阵乘法替换为现行的写法。</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>适配 PyTorch 已移动的头文件，以及它已改由标准库提供的名称。</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>改写 switch 宏的 lambda 中 MSVC 无法编译的部分。</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>改写 GCC 会自动转换而 MSVC 不接受的数值。</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>改写 GCC 接受而 MSVC 不接受的写法。</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>改写只能为 2017 年之前的 GPU 编译的内核代码。</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>把 setup.py 中对 torch 的调用更新为现行写法。</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>替换 setup.py 中已被 setuptools 移除的 pkg_resources。</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>替换 CUDA 13 已从 CUB 和 Thrust 中移除的名称。</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>替换 CUDA 已移除的函数和字段。</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>替换 PyTorch 已移除或弃用的内容，如 THC、AT_CHECK 和 .type()。</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>按 CUDA 13.2 的要求，为 CUB 的原地扫描同时指定输入和输出。</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>包含较新的编译器不再顺带引入的标准头文件。</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>包含那些不再由 Thrust 其他头文件顺带引入的 Thrust 头文件。</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>启用 Ninja，它能同时编译多个文件。</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>以 4 位或 8 位加载和训练模型。无需构建。</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>Mamba 及类似语言模型中使用的快速卷积。</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>在 GPU 上清理、简化网格并展开 UV。TRELLIS.2 需要它。</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>GPU 上的 NumPy，用于插帧等。会选用与你的 torch 的 CUDA 对应的 wheel，无需构建。</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>Hunyuan3D 处理纹理所需的光栅化器。</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>用更少的内存训练大模型，并加速 XTTS 等语音程序。</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>编译两个 Adam 优化器和 Transformer 推理部分。其余部分由 DeepSpeed 在程序首次用到时编译。</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>在 Windows 上，DeepSpeed 的安装脚本要求已安装 Git。</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>原版高斯泼溅（Gaussian splatting）代码的光栅化器。</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>这是 gaussian-splatting 所用的版本。如用于其他项目，请构建该项目自带的文件夹。</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>绘制 3D 生成器 TRELLIS 的辐射场。</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>把 3D 距离场转换为网格，用于 TripoSG 等生成器。</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>为 H100 显卡设计的快速注意力，也能在 RTX 30 和 40 上运行。构建耗时很长。</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3 的速度优势体现在 H100 显卡上。在此 GPU 上，除非你的程序要求第 3 版，否则请使用 flash-attn。</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>使用此 CUDA 时，项目会从 NVIDIA 下载另一个编译器到你主文件夹下的 .flashattn 中。使用 CUDA 12.8 或 13 则不会。</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>用于语言模型的快速精确注意力。构建耗时很长。</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>去掉项目固定指定的 C++17，因为此 torch 需要 C++20。</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>用 Triton 编写的稀疏卷积。TRELLIS.2 需要它。</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>它在构建时会把调优结果保存到你主文件夹下的 .flex_gemm 中。撤销不会删除这些结果。</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>即使使用现成的 wheel，Triton 运行时也需要 Python 的 include 和 libs 文件夹。</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>快速计算图像相似度，用于高斯泼溅。</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>来自 Nerfstudio 项目的高斯泼溅内核。</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>首次使用时会自行编译的深度学习框架。</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Jittor 需要 numpy 1，请为它单独准备一个环境。</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>首次导入时（例如安装后的测试），Jittor 会下载自己的编译器和 CUDA，且不检查证书。</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>首次导入时，Jittor 会下载自己的库并自行编译。在 CUDA 13 下这会失败。</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>使用 Jittor 1.3.8.5，因为 MSVC 无法编译之后的版本。</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>NVIDIA 的 3D 深度学习库。</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>通过 Python 在 GPU 上运行 GGUF 语言模型。</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>它需要 CUDA 的库才能运行。这些库可以来自已安装的工具包，也可以来自你的程序先行导入且 CUDA 主版本相同的 torch。</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>状态空间层，一些语言和音频模型用它代替注意力。</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>此版本包含 Mamba 和 Mamba-2。安装 causal-conv1d 后，两者都会运行得更快。</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>启用此项目用到的数学常量。</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>更快地填补 Hunyuan3D 纹理中的空缺。不需要 CUDA。</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D 只在自己的 differentiable_renderer 文件夹中查找此模块。请选择该文件夹并原地构建。</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>针对每个像素邻域的注意力，用于图像和视频模型。无需构建。</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>如果没有合适的 wheel，请把它的仓库 URL 提供给 Torchwright，以尝试编译。</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>以 4 位运行 FLUX、Qwen-Image 等图像模型，所需显存大幅减少。</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>在此 GPU 上，请使用 Nunchaku 的 FP4 模型。INT4 模型适用于较旧的显卡。</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>NVIDIA 的可微渲染器，许多 3D 生成工具都在用。</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>为 TRELLIS.2 的预览提供光照和着色。</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>它的光照功能需要 nvdiffrast。请同样用 Torchwright 获取。</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>在网格和 TRELLIS.2 的体素之间转换。</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>没有 OpenCV、cumesh、flex-gemm 和 nvdiffrast，O-Voxel 就无法加载。请先用 Torchwright 获取后三个：pip 上的 cumesh 是另一个项目。</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>运行人脸、姿态和背景模型。会选用与你的 torch 的 CUDA 对应的版本，无需构建。</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>点云的采样和分组，许多 3D 网络都会用到。</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>PyTorch 本身，适用于没有现成下载可用的 GPU 或 CUDA 版本。需要几个小时。</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>请在新环境中构建，之后重新构建所有扩展。请先安装 cuDNN 和 MKL，否则它运行起来会很慢。</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9 编译 PyTorch 的某个文件时会崩溃，因此略去 segment_reduce。</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>Meta 的 3D 深度学习库。</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>防止名为“small”的 Windows 宏破坏 CUDA 的一个头文件。</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>为图像和视频模型（如 ComfyUI 中的模型）加速注意力计算。</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>在此 GPU 上，SageAttention 只通过 Triton 运行，需要 triton-windows 3.2。</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>移除项目中的一个编译器选项，它会因 Python 文件夹名中的空格而出错。</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>启动 ComfyUI 时请加上 --use-sage-attention。如果 Wan 或 Qwen-Image 输出全黑，请在 KJNodes 中选择 sageattn_qk_int8_pv_fp16_cuda。</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>用于 RTX 50 显卡的 4 位注意力。实验性功能。</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>在 Windows 上，它可能构建成功，却在运行时报“misaligned address”。GPU 测试会显示你的是否如此。</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>在高斯泼溅开始时查找每个点的最近邻。</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>包含此项目的旧副本中遗漏的 float.h。</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>可加速视频模型的稀疏注意力。RadialAttention 需要它。</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>用于点云和 TRELLIS 等 3D 生成器的稀疏卷积。无需构建。</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>小巧快速的神经网络和哈希网格，供 NeRF 工具使用。</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>用于图和点云的邻居搜索与采样（PyTorch Geometric）。</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>更快的半精度线性层（cublas_ops）。</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>对数值分组求和与求最大值，用于图网络（PyTorch Geometric）。</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>在 PyTorch 中把模型压缩到 8 位或 4 位。无需构建。</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>在 Windows 上，torchao 没有自己的内核，而是使用 torch 和 Triton 的内核。</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>来自 MIT 的点云稀疏卷积。无需构建。</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>用于 PyTorch 的图像算子和模型。</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>在这台电脑上编译的 torchvision 无法用 GPU 解码 JPEG 图像：否则 Windows 会找不到所需的库，导致所有图像函数都失败。</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>在这台电脑上编译的 torchvision.io 将缺少以下图像解码器，因为没有安装它们的库：{missingFeatures}。大多数程序用 Pillow 读取图像，不需要它们。</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>SageAttention 和 torch.compile 所需的 GPU 编译器。无需构建。</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>在 Linux 上，Triton 随 torch 一起安装。</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>为 3D 生成器 TRELLIS 排列体素的顺序。</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>节省内存的注意力及其他 Transformer 基础组件。</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Python 软件包。留空则使用 pip 自己的设置。</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch 及其配套软件包。</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>现成的 wheel 和源码压缩包。镜像地址会加在 GitHub 地址的前面。</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>部分现成的 wheel。</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>设置 {cudaSwitch}，以免项目略去用于显卡的代码。</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>设置 {cudaOption}，以免项目略去用于显卡的代码。</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>设置 {errorSwitch}，以免项目隐藏编译失败。</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>设置 {buildSwitch}，让项目编译其代码，而不是自行下载 wheel。</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>此项目的 setup.py 可能会自行下载 wheel。Torchwright 会像对待其他 wheel 一样测试它。</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>跳过 torch 头文件中 nvcc 在 Windows 上无法编译的部分。</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>防止名为“small”的 Windows 宏破坏 torch 的一个头文件。</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>启用此 CUDA 版本所要求的新版 MSVC 预处理器。</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>请更正此文件，或另选一个。</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>%1 的嵌套层级过深。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>%1 必须包含一个 JSON 对象。</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>必须是带引号的文本</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>必须是数字</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>必须是文本列表</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必须是对象</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>必须是对象列表</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>在 %1 中，字段“%2”%3。</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>此软件包只提供现成的 wheel，但未能获取到。</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>已使用先前构建 %1 的 wheel。</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>%1 中没有可构建的内容：缺少 setup.py 或 pyproject.toml。</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>请选择包含其中一个文件的文件夹。</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>新软件包未通过测试，目前仍处于安装状态。</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>正在单独运行失败的命令</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>wheel 已构建，但其中没有 CUDA 内核。</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>安装 %1 %2</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>它要求 %1。它是为你现有的 torch 构建的，该 torch 保持不变。</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>上次尝试得到的 wheel 只是缺少其他软件包，因此不会重新编译。</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>构建绝不会替换你的 torch。请将此 wheel 安装到新环境中。</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>现成的 wheel 未通过测试，因此改从源代码构建。</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>请选择其他版本，或提供项目的 git URL。</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>索引中既没有此版本可供编译的源代码，也没有可用的 wheel。</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>请检查地址，或下载该 wheel 后选择其文件。</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>已使用 %2 发布的 %1。</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>尚未选择 Python。</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>请选择运行你的应用的 python.exe。</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>该构建仍在运行。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>请等它结束，或先取消。</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>无法使用修复方案 %1 继续构建：%2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>项目向 nvcc 指定 %1 的地方，已改为传入 %2。</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>对方暂时不再接受请求。</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>请一小时后重试。</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>无法读取 %1 的响应。</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>请检查地址、网络连接和代理，然后重试。</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>%1 中没有名为 %2 的分支、标签或提交。</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>请选择其他版本。</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1 位于源代码文件夹之外。</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>请改为构建并安装。</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>构建没有生成已编译的文件，因此没有可放置的内容。</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>正在解压软件包</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>将 %1 的已编译文件放入 %2</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>其中没有适用于 %1 架构 GPU 的代码，只有适用于 %2 的代码。</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>它的以下文件只含适用于其他 GPU 的代码：%1。</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>临时文件夹空间不足，无法解压 %1。</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>请释放一些磁盘空间，然后重试。</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 不是 wheel，或已损坏。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>请重新下载。</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>“%1”既不是文件，也不是这个 Python 的模块或软件包。</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>请提供 .whl、.pyd、.dll 或 .so 文件，或程序导入时使用的名称。</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>%1 需要符号 %2，但它的库里都没有。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>%1 需要 %2，但搜索的文件夹里都没有。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>%1 需要 %2，但后者已损坏、被锁定，或是给另一种处理器用的。</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>%1 需要符号 %2，但 %3 中没有。</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>加载那份副本，是因为它的文件夹在 %1 中。</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>%1 本来可以用，但搜索在找到它之前就停止了。</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>%1 是为另一个 Python 或系统（%2）制作的。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>%1 已损坏，或是给另一种系统或处理器用的。</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>这些文件将无法加载，但该软件包没有它们多半也能用：%1。</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>软件包能导入，但它的文件 %1 在这里无法加载：%2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>除软件包外，wheel 中还有 %1。其中有些无法单独导入：%2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>已编译的代码可以加载。软件包的 Python 代码在 %1 处用到了你的 torch 中没有的名称：%2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>已编译的代码可以加载。出错的是 Python 代码，位于 %1：%2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>正在 GPU 上测试</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>这些工具之前已通过试编译。</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>已编译的文件位于 %1。未安装任何内容。</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>它们可以加载，但使用它们的 Python 代码出错了：%1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>它们可以从那里加载；未在 GPU 上测试。</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>wheel 已就绪，但未安装或测试。</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>wheel 已生成，但未安装，也未测试。</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>已安装，并通过了 GPU 测试。</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>已安装。可以导入，但未在 GPU 上测试。</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>它还需要：%1。</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>构建尚未结束，Torchwright 就被关闭了。</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>新软件包仍处于已安装状态，且可能未经测试。如需撤回，请撤销更改 %1。</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>新软件包尚未通过测试，因此已撤销安装。</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>正在检查这台电脑</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>正在应用修复方案</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在制定计划</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>正在查找现成的 wheel</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>正在获取源代码</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>试编译</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安装</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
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
        <translation>已中断</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>正在构建。</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>这台电脑暂时还无法构建它。未编译任何内容。</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>构建已取消。已安装的软件包保持原样。</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>构建失败。已安装的软件包保持原样。</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>还没有构建记录。</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>请先构建一个软件包，或选择一份日志。</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>没有构建记录 %1。</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>历史记录中列出了各次构建。</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>请将它放回原处，或重新选择软件包。</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>配方 %1 缺失或已损坏。</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU 架构</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>具体命令</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>需要修复的问题</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>发布者</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>计划已与你确认过的不同。以下部分有变化：%1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>未做任何更改。请返回并确认新计划。</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>它会导入 %1，却没有将其列为依赖项。</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>只有 git 才能从 %2 获取子模块 %1。</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>请从 https://git-scm.com 安装，或下载源代码后选择其文件夹。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>构建 %1 没有更改其源代码，因此没有补丁。</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>如果它用的是现成的 wheel，请从源代码重新构建。</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>已为构建所用的源代码副本打补丁：%1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>补丁“%1”没有对此源代码做任何更改。</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>wheel 中没有可供构建的源代码。</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>git 运行失败</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>无法访问 %1，或它不是 git 仓库。</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>请检查地址和网络连接。</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>无法获取软件包的子模块。</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>请检查网络连接后重试。</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>此源代码需要 git，但尚未安装。</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>正在尝试不用 git 下载。</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>请改用它的 git 地址构建。</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>此源代码不是 git 克隆，无法获取其子模块。</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>%1 超过 2 GB。</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>请将第一个错误前后的内容复制到新文件中，再打开该文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>请选择构建的日志文件。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 不是文本文件。</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>如果是压缩包，请先解压；也可以将构建的输出复制为文本。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>请复制构建输出的全部内容，然后重试。</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>%1 保存为 %2 格式，而不是纯文本。</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>请打开它，选中并复制日志的文字，然后粘贴过来。</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>正在读取日志</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 是文件夹。</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>此日志不全是 UTF-8 编码，因此可能丢失了部分文字。</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>此日志不全是 %1 编码，因此可能丢失了部分文字。</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>从第 %1 行起，与已知错误相似的行太多，无法逐一完整检查，因此可能漏掉了某个原因。如果结果与实际不符，请把第一个错误前后的内容复制到一个新文件中。</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>这不会给构建带来任何变化。</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>请尝试其他修复方案。</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>补丁“%1”，用于源代码副本</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>下次构建将使用 %1。</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>只影响下次构建，你的文件保持不变。</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>已安装的其他 CUDA 工具包都不合适。</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>已安装的其他 MSVC 工具集都不合适。</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>构建已经是每次只编译一个文件了。</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>同时编译的文件数：%1。</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>没有同时适合 GPU、torch 和 CUDA 的架构。</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>下次构建将在路径短、名称简单的文件夹中进行。</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>下次构建不会重用以往构建的任何内容。</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>此源代码不是带子模块的 git 仓库。</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>请改用项目的 git URL 构建。</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>下次构建将获取所有 git 子模块。</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>此源代码没有其他版本可选。</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>“%1”不是版本号。</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright 绝不会运行粘贴的日志中的命令。</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>请用 Torchwright 构建此软件包。</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>失败的命令将单独再运行一次。</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>来自 %1 的安装程序没有有效的 Microsoft 签名，因此未启动。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>请重试。如果再次出现，可能是代理或杀毒软件改动了下载的内容。</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1 已经安装。</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>为 %1 启动 Microsoft 安装程序。Windows 会请求管理员权限。</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>这些缓存是空的。</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>这些文件夹中的文件将被移除，并会保留备份以便撤销。</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 中没有 %2。</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>请按其步骤手动操作。</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>Torchwright 无法替你完成“%1”。</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>修复方案“%1”需要更新版本的 Torchwright。</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>“%1”现在要做的事与预览中显示的不同，因此没有应用。</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>请查看新的预览，然后再次同意。</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1，来自 %2（%3），存入 %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>之后可以在“更改”中撤销。</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>此次构建不缺少 Torchwright 能获取的任何工具。</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>%1 %2 安装在 %3 中。程序只能看到它自己的 Python 里的软件包。</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>这份日志来自 %1，而这台电脑运行的是 %2。在这里修复不会改变那边的任何东西。</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>这份日志来自 %1 中的 Python，但修复会更改的是 %2 中的那个。</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>这份日志来自 Python %1，但修复会更改的是 %3 中的 Python %2。</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>没有名为 %1 的修复方案。</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>修复方案有：%1。</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>不清楚需要哪个软件包。</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>“%1”不是软件包名称。</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>这会替换 torch，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>替换 torch 是一个单独的修复方案。</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>你的 torch 需要 %1，所以此版本无法与它配合使用。</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>此 Python 中没有 torch。</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>已知的 triton-windows 版本都不适合此系统和 torch。</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>以下各项没有适用于此 Python 的 wheel，必须作为单独的软件包构建：%1。</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>已安装：%1。</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>它还要求 %1，该项保持原样。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>下载以下内容并安装到 %1。</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1，替换版本 %2</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>它们所需的软件包（如缺失或不匹配）</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>它们所需的软件包（如缺失）</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>不进行编译：需要编译的软件包会被略过，并在事后列出</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>“%1”不是有效的依赖项。</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>请每行写一个，例如：numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>项目从自己指定的地址获取它。请用该地址构建。</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>在 PyPI 上，该名称属于另一个项目。它的来源请查看 README。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>它的版本必须与你的 torch 匹配。</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>依赖项超过了 %1 个。</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>这些软件包都已经安装。</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>%1 中没有此补丁要修改的文本。</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>%1 不需要补丁。</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>将为 torch 的一个文件打补丁，旧文件会保留以便撤销。</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>已为 %1 打补丁。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>今后请用 %1 启动你的应用。</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>将新建一个文件，作为 %1 的副本。</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>此 Python 中没有支持 CUDA 的 torch。</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA 只以安装程序的形式提供 CUDA %1。</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Microsoft 可能更改了其下载内容。请使用启动 Microsoft 的 Build Tools 安装程序的修复方案。</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>磁盘已满：这些工具需要 %2 中约 %1 的空间，而可用空间为 %3。</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>请释放一些空间，或在“设置”中选择其他驱动器上的数据文件夹。</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>请在“设置”中选择其他软件包索引，或稍后重试。</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1 没有提供 %2 的哈希值。</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>约需下载 %1，占用磁盘 %2。一般网速下约需 %3 分钟。</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>正在查询 %1</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>从 %2 下载 %1。</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>此修复方案仅适用于 Windows。</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>请用系统的软件包管理器安装 %1。</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>此 Python 已有头文件和导入库。</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>从 NuGet 下载 Python %1，并且只添加这些文件夹。</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>Microsoft 没有提供适合此次构建的编译器。</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>已知的 torch 版本都无法同时适合此 GPU、驱动程序和 Python。</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>把你保留的副本安装到 %1。</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>不清楚你之前用的是哪个 torch。</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>撤销“%1”。如果其文件此后有变动，则改为下载 torch %2。</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1 无法创建环境。</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>新环境会使用 Python %1，这个版本同样太旧。</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>请先选择较新的 Python。</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>今后请使用 %1。</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>此 Python 缺少 %1。</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>torch %1 的副本位于 %2。</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>把 %1 打包到一个新文件夹中。不会下载任何内容，你的 Python 保持不变。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>Microsoft 安装程序已结束，但仍缺少工具集。</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>已安装的 Visual Studio 都不提供所需的组件。</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>请安装 Microsoft C++ 生成工具。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>Microsoft 安装程序已完成。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>Microsoft 安装程序已完成。构建前请重启 Windows。</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>Microsoft 安装程序需要管理员权限。</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>请联系这台电脑的管理员。</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>另一项安装正在进行。</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>请等它完成并将其关闭，然后重试。</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio 正在使用中。</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>请关闭它并结束所有构建，然后重试。</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>这台电脑不满足 Visual Studio 的要求。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>请启动“Visual Studio Installer”查看原因。</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>%1 运行失败，退出代码为 %2。</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>正在等待 Microsoft 安装程序</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>%1 中有些文件路径对 Windows 来说太长，因此没有做任何更改。</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>请使用文件夹路径更短的 Python，或开启 Windows 设置 LongPathsEnabled。</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 占用了所需的位置。</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>请将它移到别处后重试。</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>它将保持原样。请先撤销之后的更改，或重新安装软件包。</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>%1 此后已有变动，可能是更新所致。</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>%1 的备份已丢失或损坏。</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>有程序正在使用 %1，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>请关闭 ComfyUI 及其他所有使用此 Python 的程序，然后重试。</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>正在放置文件</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>没有更改“%1”。</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>历史记录中列出了所有更改。</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>“%1”已经撤销过了。</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>没有可撤销的更改。</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>另一个 Torchwright 仍在测试“%1”。</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>请等它完成，或在那边取消。</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>无法创建文件</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>正在等待另一项更改结束</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>无法撤销“%1”：Torchwright 没有它的备份。</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>其他更改可以逐项撤销。历史记录中列出了这些更改。</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>“%1”在测试前被中断，且无法撤销：%2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>“%1”被中断，且无法撤销：%2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>“%1”在测试前被中断，因此已撤销。</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>对“%1”的撤销曾被中断，现已完成。</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>“%1”被中断。一切都与之前一样。</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>请关闭其他程序并重启 Torchwright，它随后会撤销此更改。</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>只能包含变量名</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>要求 %1 的每个分支都含有一个普通单词</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>必须介于 0 和 %1 之间</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>必须列出 ID，或含有 "id"、"values" 和 "when" 的对象</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必须是以下之一：%1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>需要更新版本的 Torchwright</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是 %1</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>只能包含字母、数字和连字符</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>必须位于其所属文件夹内</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>不是有效的模式（%1）</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>确定</translation>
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
        <translation>从 %1 起陷入循环或指向不存在的步骤</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>没有补丁“%1”。</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>含有与模式不匹配的文本</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>含有与模式匹配的文本</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>必须与内置文件中的格式相同</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>必须是 URL</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>必须是版本号</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>必须是标签、分支或提交</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>必须是简单名称</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>必须大于零</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>CUDA 扩展</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1 引用了不存在的信息项：%2。</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1 引用了不存在的原因：%2。</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1 引用了不存在的修复方案：%2。</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1 引用了不存在的补丁：%2。</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1 的 ID 与已有的信息项相同。</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>必须按从旧到新的顺序列出版本</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>无法识别编码“%1”。</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>请用编号指定 Windows 代码页，或从中选择一项：%1。</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>必须是版本号，例如 "12.0"</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>必须是 "windows" 或 "linux"</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>必须是 0 到 %1 之间的数字</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>%1 中的字段“schema”来自更新版本的 Torchwright。</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>请更新 Torchwright 后再打开。</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>无法设置 MSVC %1：%2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>请在 Visual Studio Installer 中修复它，或另选一个。</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1 没有选中它。</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>未安装 Windows SDK。</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>正在准备 Visual Studio</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>它的安装尚未完成。请重启 Windows。</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>它的安装尚未完成。请在 Visual Studio Installer 中继续安装。</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>%1 中没有 MSVC 编译器。</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>%1 中没有 Python。</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1 不是 Python。</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1 不是 Python：它只会打开 Microsoft Store。</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>创建 %1 时所用的 Python 已不存在。</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>此 wheel 不合适。</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>请获取合适的 wheel，或提供软件包的名称或地址，以便为这台电脑构建。</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>从名称看，此 wheel 是合适的。不进行编译：会安装并测试它，如果失败则再将其移除。</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>索引中没有合适的 wheel。最接近的是 %1。</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>软件包索引中没有 %1。</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>请选择其他版本。最新版本是 %1。</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>“%1”不是已知的软件包，不在软件包索引中，也不是现有的文件夹或文件。</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright 构建的是 %1 %2，不满足 %3。</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>请指定一个确切的版本，例如 %1。</translation>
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
        <translation>项目主页</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>最新版本</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>要安装的版本</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>收录于</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>索引没有说明这是谁的项目。只有当你参照的说明中写的正是此软件包时，才请继续。</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>任何人都能用未被占用的名称发布，而这些信息是上传者自己填写的。如果这就是你要的项目，请继续。</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>无法在 %2 上查询“%1”：%3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 不是 wheel。</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>请检查路径后重试。</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>没有要安装的内容。</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>%1 中没有 pip。</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>请为它安装 pip 后重试。</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1 属于系统，系统禁止向其中添加软件包。</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>请选择虚拟环境中的 Python。</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>该软件包缺少文件，或者不是用 pip 安装的。</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip 无法读取依赖项 %1。</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>请检查它的版本后重试。</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 是指向另一个文件夹的链接，继续的话会覆盖那里的文件。</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>请删除该链接后重试。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>请在该驱动器上腾出一些空间后重试。</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>pip 运行失败：%1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>未做任何更改。请检查软件包和网络连接，然后重试。</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>无法读取对方的响应。</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>对方返回了 HTTP 状态 %1。</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>正在向 %1 查询现成的 wheel</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>对方没有适合此 Python、torch 和 CUDA 的 wheel。</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>%1 有合适的 wheel，但未能获取。</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>也可以从源代码构建：使用 --from-source，或高级选项中的“即使有现成的 wheel 也要编译”。</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>PyPI 上没有 %1 的源代码。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>它适用于 torch %1，而此 Python 中没有 torch。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>它适用于 torch %1，而此 Python 中是 torch %2。</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>它适用于 torch %1 的 nightly 版本，而此 Python 中是正式版。</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>它适用于“%1”版的 torch，而此 Python 中是 torch %2。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>它适用于 CUDA %1，而此 Python 的 torch 不支持 CUDA。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>它适用于 CUDA %1，而此 Python 的 torch 适用于 CUDA %2。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>它适用于 CUDA %1，而该版本无法为此 GPU 生成代码。</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>它的名称不符合 wheel 的格式，可能被重命名过。</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>它适用于其他 Python（%1），而这是 Python %2。</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>它适用于其他系统（%1）。</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>它是 torchvision %1，而与此 Python 的 torch 匹配的是 %2。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>它适用于 torch %1，而此 Python 中是 torch %2。这样往往也能用。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>它适用于 CUDA %1，而此 Python 的 torch 适用于 CUDA %2。这样往往也能用。</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>如果它需要 torch，从名称看不出适用于哪个版本。</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>如果它需要 CUDA，从名称看不出适用于哪个版本。</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>请提供计算能力，例如 8.6 或 "8.6;12.0+PTX"。</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch：“%1”不是 GPU 架构。</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>--arch 未指定 GPU 架构。</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>内存可能不足：每个任务可能占用 %1 GB。请先关闭其他程序。</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>为节省时间，即使项目列出了更多架构，也只为 GPU 架构 %1 编译。结果可能无法在其他类型的 GPU 上运行。</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>不会安装任何内容。已编译的文件会放入 %1，它的 Python 代码会在那里查找。旧文件会被替换，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>只有文件夹才能原地构建。</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>请克隆或解压源代码，然后选择其文件夹。</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>“%1”不是标签、分支或提交。</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>--ref 要求来源是 git URL 或已知的软件包。</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>请交给 Torchwright 选择。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>获取此源代码需要 git。请从 git-scm.com 安装。</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>已从此行中略去：%1。%2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>它指定的 GPU 中没有你的 GPU。</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>未找到 Windows SDK。</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>安装 %1。</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>在 %1 自己的文件夹中构建它，其中需要有 setup.py。</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>构建并安装 %1。请在路径较短的空文件夹中运行。</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>此软件包只提供现成的 wheel，而脚本无法挑选 wheel。</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>请先处理：%1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Torchwright 还会为源代码打补丁，而此脚本不会：%1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>由 Torchwright 生成。它会启动程序，并让程序能找到编译器和 CUDA。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>构建需要 %1，而此 Python 中是 %2。</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>此软件包要求 %1，但你的 torch 需要 %2。将按现状尝试构建。</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>torch 的 cpp_extension.py 被改动过，导致它不编译任何内容。</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>请撤销该改动。</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>这个 Python 装有 ninja，但它无法启动。</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>没有 ninja 时，每次只能编译一个文件。</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>请添加 Python %1 的 include 和 libs 文件夹。</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>未找到 Python。</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>请选择你的应用所用的 Python。</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>请安装 CUDA %1 工具包。</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>请安装 Microsoft 较新的 Build Tools。现有的可以保留。</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>请保留现有版本，再添加 MSVC %1。</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>请在 Visual Studio Installer 中添加“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>请为你自己的 GPU 架构构建。</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>CUDA %1 缺少 %2。</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1 对 CUDA %2 来说太新。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>%1 需要 CUDA %2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1 对 %2 来说太旧。</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1 比 Torchwright 已知的版本更新，未经测试。</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch 是用 gcc 构建的，因此 %1 未经测试。</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch 是用 CUDA %1 构建的，因此不接受 CUDA %2。</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 与 torch 的 %2 足够接近：torch 只会给出警告。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 无法为 GPU 架构 %2 构建。</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1：在这台电脑上未找到“%2”。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请从中选择一项：%1。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>未找到 CUDA 工具包。</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>未找到 C++ 编译器。</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>请改用 %1。</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 此检查已关闭，可能会生成错误的代码。</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>适合 torch。</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>适合 torch 和你的 GPU。</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>可与 %1 配合使用。</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 无法识别 GPU 架构 %2。</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>这些工具早于 GPU 架构 %1，因此改为针对 %2 构建，结果也能在其上运行。</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>请在 Visual Studio Installer 中添加 Windows SDK。</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>%1 对此构建来说太旧，已排除。</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>所选架构无法在 %1 上运行。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>未识别到 NVIDIA GPU，因此将为架构 %1 构建。如果软件包要在其他架构上运行，请另行选择。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>CUDA %1 需要 %2 或更高版本的驱动程序，而你的是 %3。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>请更新 NVIDIA 驱动程序。</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1 未在高于 %2 的 torch 上测试过。</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>%1 需要 torch %2 或更高版本。</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 构建时未包含 CUDA。</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>torch %1 没有适用于 %2 的代码。</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>适合你的 Python 和此软件包。</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>适合你的 GPU、Python 和此软件包。</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>它没有适用于 Python %1 的版本。</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>合适，但构建时还需要 CUDA %1 工具包。</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>如果不行，请使用 torch %1，这是已知适用的最新版本。</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>目前还没有已知适用于 Python %1 的 torch。</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>请使用 Python %1。</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>无法导入 torch：%1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1（已安装）</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>请安装 torch %1。</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>请安装 torch %1，最好装在新环境中。</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 无法在 %2 上运行。</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>它需要架构为 %1 的 GPU。</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>你的 GPU 需要 triton-windows %1，但它从未发布过 Python %2 的版本。</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>没有已知适用于此 torch 和 Python %1 的 triton-windows。</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>目前还没有已知适用于 torch %1 的 triton-windows，因此使用最接近的版本。此组合未经测试，在你的 GPU 上的测试会显示它是否可用。</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>“%1”不能作为变量名。</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>每一项请写成 %1 这样的形式。</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>“%1”没有设置变量。</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>已拒绝 %1：其中的条目“%2”指向其文件夹之外。</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>请从项目自己的页面获取压缩包。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>%1 已损坏，或不是 zip 或 tar 压缩包。</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法访问 %1：%2。</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>请检查代理是否在运行，以及“设置”中的代理地址。</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>请检查网络连接。如果你所在的地区无法访问该服务，请在“设置”中选择代理或镜像。</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>代理要求提供正确的用户名和密码</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>请在“设置”中填写，格式如 %1。</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>代理没有响应</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>找不到该名称的服务器</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>响应超时</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>请检查这台电脑的日期。也可能是代理或杀毒软件干扰了安全连接。</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>%1 的下载中断了。</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 不是网址。</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>下载的 %1 与公布的哈希值或大小不符，已删除。</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>无法下载 %1：服务器返回了 %2。</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>请检查地址，或稍后重试。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>请确认文件是否选对了。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>磁盘已满：无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>请关闭正在使用它的程序，确认你有该位置的写入权限，然后重试。</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>请关闭正在使用它的程序后重试。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 未及时响应。</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>这不是 HTTP 代理的地址。</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>请填写其主机和 HTTP 端口，例如 %1。</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>请提供它的完整路径。</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>找不到程序 %1。</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>无法打开终端。</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>请改用“torchwright-cli run”启动你的程序。</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>这是文件的地址，不是仓库的地址。</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>请下载并解压项目，然后提供它的文件夹。</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>将 %1 下载到 %2</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1，驱动程序 %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>未找到 NVIDIA 显卡。可以构建软件包，但无法在 GPU 上运行。</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>磁盘和内存</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>磁盘可用 %1，内存 %2</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>修复其他问题后才能选择。</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 编译器</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>构建工具</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>小型 CUDA 扩展可以正常编译、链接和导入。</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>小型 CUDA 扩展构建失败。</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1，不经代理</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1，经由 %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 原为 %2，现为 %3。</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>它是为其他显卡构建的。</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>可以导入。</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>无法导入。</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>正在查找已编译的扩展</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>它已被卸载。</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>没有名为 %1 的指南。</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 不是可以读取的文件。</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1 既不是 wheel，也不是编译好的文件。</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>其中没有编译好的文件。</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>这个 ComfyUI 太旧，无法测试加载节点包。请照常启动它。</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>%1 的镜像不是可用的地址。</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>请填写以 https:// 开头且不含密码的地址，或留空。</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>Torchwright 没有这项设置。</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>请提供 ComfyUI、节点包或仓库的文件夹，或一个 requirements 文件。</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>%1 中没有 Python 项目。</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1 不是依赖项列表。</translation>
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
        <translation>安装</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>现成 wheel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>原地构建</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>还会安装 %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>可加载</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>尚未完成。剩余的软件包：%1 个。</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>要获取的软件包：%1 个。你的 torch 保持不变。</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>已没有要安装的内容，但仍有部分无法加载。</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Torchwright 能安装的都已装好。请查看标有“手动”的行。</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>全部已安装，并且可以加载。</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>全部已安装。</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>无需任何操作。</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>缺少或过旧的依赖项也会一并安装；没有 wheel 的会被编译，这会运行它的安装代码。这些都可以撤销。</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>会使用临时文件夹启动一次 ComfyUI，并加载节点包。这会运行它们的代码。</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>会尝试这些脚本中的导入，这会运行项目的部分代码：%1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>“%1”不是此项目的可选软件包。</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>请去掉它。</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>此项目失败的构建中都没有修复方案 %1。</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>请从上次运行列出的修复方案中选择一个。</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>此子模块是空的。请在项目文件夹中运行这条命令，然后重新配置：%1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>此子模块是空的。请通过项目地址来配置，或把 %1 的文件复制进来。</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>已安装的 %1 不含已编译的代码。在 PyPI 上，这个名称属于另一个项目。</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>已安装的版本无法加载。</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>已安装。</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>已安装版本 %1。</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>项目自带的 wheel 适用：%1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>%1 有适用的 wheel。</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>项目自带的 wheel 都不适用于这台电脑。</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright 不知道它的来源，而 PyPI 上的这个名称可能属于不相干的人。请查看项目的 README。</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>它来自 %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>它要求 %1，实际会安装适合你的 torch 的版本。</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>%1 中有同名的软件包，而一个 Python 只能装其中一个。</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>已安装的 %1 来自其他来源。其他用到它的程序也会改用此项目的版本。</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>它的文件夹是空的子模块，因此改从这里获取：%1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>它会在程序首次用到时编译。请带上构建工具启动程序：使用 Torchwright 提供的启动脚本，或使用“torchwright-cli run”。</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>它已编译的文件已就位。</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>它是项目的依赖项之一。</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>它是项目的一部分。</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>项目中包含它，但项目的程序都没有导入它。</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>它是项目的一部分，但没有它项目也能运行。</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>%1 提到了它，但没有文件导入它。</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>%1 导入了它。</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>只有项目未使用的文件导入了它，例如 %1。</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>只有项目的部分功能会用到它，位于 %1。</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>正在检查已安装的内容</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>安装 %1 所需的内容</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>某个新软件包需要更新的 %1：原来是 %2，现在是 %3。</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>未安装它，因为它需要 %1。后者无法获取，或与已安装或所要求的内容冲突。</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>软件包索引中没有适用于此 Python 的 %1。请查看项目的 README。</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>另一个软件包需要它，而它没有 wheel。</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>此 Python 中没有 torch。“检查我的配置”会提供适合你显卡的版本。</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>项目要求 %1。你的版本 %2 保持不变，大多数项目用较新的版本也能运行。</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Python 已自带它，或者它在 PyPI 上的软件包已不再使用。</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>已安装 %1 %2，它提供相同的模块。</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>项目要求用 %1 替换你的版本 %2。</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>项目要求 %1。你较新的 %2 保持不变，因为 ComfyUI 或其他节点包可能需要它。</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>已安装，但还需要：%1。</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1 已存在，因此将配置该文件夹。</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>项目将放入 %1。</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>它需要先有 %1。</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>已跳过 %1：此 Python 无法读取它的第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>已跳过 %2 的第 %1 行，因为它不是依赖项：%3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>%1 指定了一个 Torchwright 不使用的软件包来源：%2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>已跳过 %1：它不存在、已损坏或大于 2 MB。</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>%1 中还有其他文件和行被跳过：%2 处。</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright 绝不会运行 %1。它还会做些什么，请查看项目的 README。</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>%1 是为 Python %2 编写的。如果用你的 Python 运行失败，请安装并选择该版本。</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1 要求 %2，但 %3 需要 %4。</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>正在读取项目的文件</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 中的文件超过 %2 个。</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>请选择项目自己的文件夹，或它的 requirements 文件。</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>创建启动脚本 %1</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>这与 %1 有关。</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>已知的修复方案：%1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>未使用修复方案</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>并行任务数</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>预防措施</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>最后阶段</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>所选设置</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>变量和命令</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>内存和核心数</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>代码页</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Torchwright 的问题</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>未发现故障</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>各次尝试及所用修复方案</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>找到的版本</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>由 Torchwright %1 生成。已移除能识别的名字、主文件夹和机密信息，但可能仍有遗漏。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>此报告没有日志文件。</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>报告会覆盖它所依据的日志。</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>请换一个文件名。</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>Torchwright 会提议安装缺少的构建工具。</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>此行不会构建或安装任何内容。</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>请粘贴含有“pip install”或“setup.py install”的那一行。</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>此行未指定软件包。</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>请重新复制整行。</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>此行指定了多个软件包：%1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>请一次提供一个。含空格的路径需要加引号。</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>请只粘贴含有“pip install”的那一行，且只针对一个软件包。</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>只需提供地址，Torchwright 会去获取：%1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>请改为选择该文件夹。</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright 只读取一条安装命令，并不运行命令，因此无法接受“%1”。</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>软件包会安装到你选择的 Python 中。</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>来源太长。</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>请提供软件包名称、文件夹、压缩包或 git URL。</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>已略过可选依赖（extras）%1：它们是另外的软件包，需要单独安装。</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>它对本次构建没有影响。</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>此类设置只能传入一个。</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>“%1”不是软件包索引的网址。</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>请只粘贴安装命令，并把每个值都写成实际内容。</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>它不是完整的网址。如果你有 .whl 文件，请改为选择该文件。</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>安装的是副本，以便撤销。如需在该文件夹中工作，请原地构建。</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>未经预览，不会更改其他软件包。</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>下载使用“设置”中的代理和系统的证书。</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>此行会安装一整份软件包列表（%1）。</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>请把项目文件夹交给“让我的应用跑起来”或“torchwright-cli setup”。</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>带有 --dry-run 时，此行不会安装任何内容。</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>此行中的 %1 缺少值。</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>此行中的 %1 代表一个在这里无法得知的值。</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>Torchwright 会在这台电脑上找到工具及其文件夹。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是指 %1 吗？</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>“%1”既不是已知的软件包，也不是现有的文件夹或文件。</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>如果要的正是 PyPI 上叫这个名称的项目，请同时提供版本：%1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>PyPI 上的名称“%1”不属于 %2，因此不会安装。</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>请改为提供它自己的地址：%1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>补丁“%1”在此源代码中没有找到它能识别的内容。</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>请尝试其他修复方案，或手动修改。</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>此源代码的顶层没有软件包。以下文件夹各含一个：%1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>请选择你要的文件夹。如果是 URL，请在后面加上：%1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>此行中的“%1”需要 shell，而 Torchwright 从不运行输入的命令行。</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>此行中有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>请选择软件包本身的文件夹，不要包含数据集。</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>子文件夹“%1”必须位于源代码目录内。</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>%1 中没有 setup.py 或 pyproject.toml。</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>请选择包含其中之一的文件夹。如果它是空的子模块，请用 git 获取。</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1 既不是文件夹，也不是 zip 或 tar 压缩包。</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>“%1”不能作为来源。</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>%1 的配方只有一个版本。</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>请去掉版本，或提供该版本的压缩包或 git URL。</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>此行中的“%1”是相对于项目文件夹而言的，而 %2 处没有软件包。</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>请选择项目的文件夹，或在此行中写出它的完整路径。</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>已略过此行中的索引和链接。Torchwright 知道此软件包的来源，会查找适合你的 torch 的版本。</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>已从此行中采用：%1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>已略过条件“%1”：无论是否满足，都会安装该软件包。</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>你要求的是 %1。所用版本是 Torchwright 已知适合你的 torch 的版本；如需其他版本，请确切指定。</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>“%1”不是 wheel 的名称；wheel 的名称会说明它的适用范围。</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>请重新下载，并保留原名。</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>这会安装 torch 本身，而构建从不替换你的 torch。</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>请选择你需要的软件包。如果它需要其他 torch，Torchwright 会告诉你，并提供可撤销的更改。</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1 是一个完整的项目，而不是单个软件包。</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>需要时会重新下载。</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>构建文件夹</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>之后，失败的构建将从第一个文件重新开始。</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>已安装的软件包会保留。如要重装，则需重新编译。</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>以往的构建会保留诊断结果，但不再有日志。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载的文件</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>专用编译器和工具</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>torch 的副本</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>PyTorch 可能已不再提供旧的 nightly 版本。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>之后将无法撤销以往的更改。</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>没有存储项 %1。</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>请连接其所在的驱动器，或在“设置”中选择其他数据文件夹。</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>数据文件夹由变量 %1 指定。</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>请更改或删除该变量。</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1 是一个文件，或位于当前的数据文件夹内。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请选择其他文件夹。</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>从下次启动起，Torchwright 将使用 %1，并且只把你的设置复制过去。不会移动或删除任何内容：你的构建、已下载的工具、自己的配方和更改列表仍留在 %2。要使用它们或撤销那些更改，请重新选择该文件夹。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>%1 由更新版本的 Torchwright 写入，将保持原样。</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>%1 已损坏，将保持原样。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>请从备份还原；如果不需要，也可以删除。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 和 %2 不能同时使用。</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>预防措施</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>“%1”是谁的项目：</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>该软件包可能并不需要这些。“build”获取其源代码后就能确定。</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>“build --find-wheel”会先向这些发布者查询现成的 wheel：%1。</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>--export 需要以 .bat、.ps1 或 .sh 结尾的文件名。</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>要继续吗？</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>--jobs 需要 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>构建：%1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>Wheel：%1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>日志：%1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>要尝试修复方案，请运行同一命令并加上：%1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>此修复方案只对一次构建有效，不会更改磁盘上的任何内容。</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>请在构建命令中加上“%1”。</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>要应用此修复方案吗？</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>加上“%1”即可应用修复方案。</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>如需撤销：%1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>（属于 %1）</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>请指定一项更改，或使用 --last。</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>“torchwright-cli history”会列出各项更改。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>解决办法：</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>无效的建议：</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>需要管理员权限</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>所需开销：%1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>继续即表示你接受 %1：%2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>之前尝试中的错误（%1）</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入内容</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>请用 --encoding 指定它的编码，例如 cp1252、cp866、GBK 或 UTF-16LE。</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>要选择它，请使用：%1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>补丁需要单独的文件。</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>上次尝试成功了。</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>没有名为 %1 的原因。</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>“torchwright-cli explain”会列出它们。</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>--format 必须是 md、html 或 json。</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial 会编译一个小型 CUDA 文件来验证。</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild 会重新构建失效的软件包。</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>可以匹配：它需要的库和符号都在。</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>列出这台电脑上的工具，并说明它们是否相互匹配。</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>显示构建将使用和运行的内容。</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>构建、安装并测试软件包。</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>获取 ComfyUI、节点包或仓库所需的一切。</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>带上构建工具启动程序，适用于运行时才编译的代码。</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>根据日志或报告说明哪里出了问题。</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>在不运行的情况下，判断编译好的代码能否加载。</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>解释某个原因或修复方案，或列出所有原因。</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>预览并应用修复方案。</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>撤销磁盘上的一项更改。</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>找出因更新而失效的扩展。</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>列出以往的构建和更改。</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>生成可分享的报告。</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>在没有日志时查找原因。</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>显示并清理 Torchwright 保存在磁盘上的内容。</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>显示和设置代理、镜像及数据文件夹，并测试连接。</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>软件包名称或 name==1.2、带引号的一行 "pip install ..."、文件夹、压缩包、wheel 或 git URL。</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>所有命令都还支持 %1。</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>此处不应出现“%1”。含空格的路径需要加引号。</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>没有语言 %1。</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>没有命令 %1。</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>“torchwright-cli --help”会列出各命令及其选项。</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>%1 的格式应为 NAME=VALUE。</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 用于单个软件包，不能用于整个项目。</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>加上“%1”即可按列表执行。</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>可以访问</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>把握程度：</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>其他发现（%1）</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>正在检查这台电脑上可以怎么处理…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>上网搜索此错误</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>相关日志行</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>手动操作</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>修复并重试</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>执行此操作</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>应用修复方案</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>用此修复方案构建</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>其他修复方案（%1）</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>无效的建议</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>上网了解更多</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>将要更改的内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>此修复方案已生效。</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>阅读许可协议</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>我接受此许可协议</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>我接受这些许可协议</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>仅用于本次构建</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>会更改这台电脑上的文件</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>没有 torch</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>其他 Python（%1）</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>未找到 Python</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>请选择你的应用（如 ComfyUI）所在的文件夹。</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>选择 Python</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>没有列出？把应用的文件夹拖到此窗口即可。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重新构建</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>全部重新构建</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>分享报告</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>你分享的就是这些内容。Torchwright 能识别的名字和密码已被移除，但可能仍有遗漏：请先读一遍。不会自动发送任何内容。</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>包含完整日志</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>使用英文</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>要隐藏的词</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>其他要隐藏的词，用英文逗号分隔</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>复制并新建 issue</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>保存日志…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>未能成功</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>文本太多，无法复制。</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>请改为将日志保存成文件。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>自动滚动</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>只看错误</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>上一个错误</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>下一个错误</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>没有错误行</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>暂无输出</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Torchwright 在这台电脑上做过的所有更改，最新的在前。</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>尚未做任何更改</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>每个修复方案和安装的软件包都会显示在这里，并可撤销。</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>要撤销这些更改吗？</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>全部撤销</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>一起做出的更改</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>无法在此撤销</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>要撤销此更改吗？</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>文件和文件夹</translation>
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
        <translation>进行试编译</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>分享报告…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>检查我的配置</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>一切都相互匹配。</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>基本正常，有几处值得留意。</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>有些问题需要修复。</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>或者回到之前能用的 torch</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>获取合适的版本…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>如何修复</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>此日志中的版本：%1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释错误</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>在此粘贴文本，或拖入文件。内容越完整越好。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>请先复制错误文本，再粘贴。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>把日志或别人发来的报告交给 Torchwright。内容只会留在这台电脑上。</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>解释其他错误</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>此日志按 %1 读取。</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>如果出现乱码，请选择保存日志时所用的编码。</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>未发现错误</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>问题出在这里</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>此日志中没有失败的迹象。</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>如果仍有问题，请到主页从你看到的现象入手。</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>修复方案将应用于此 Python</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Torchwright 自行查明的情况</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>有构建正在运行</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>译文由 AI 模型生成。</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>没有日志？从你看到的现象入手</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>最近的构建</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什么？</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright 帮你构建 PyTorch 扩展并让它正常运行。做任何更改前都会先问你。</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>让我的应用跑起来</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>把 ComfyUI 的文件夹、节点包或论文的仓库拖到这里。Torchwright 会找出它缺少的一切，让它运行起来。</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>构建软件包</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention、torchvision 或其他软件包都行。会自动为你选好合适的工具。</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>粘贴或拖入日志，看看哪里出了问题、该如何修复。</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>看看 Python、torch、CUDA 和编译器是否相互匹配。</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>%1 的配置尚未完成。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>还没有构建记录</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>每次构建及其日志都会保存在这里。</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>更早的构建</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>构建已结束</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>要停止构建吗？</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>已完成的部分会保留，你可以稍后继续。</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>已安装的软件包会保持原样。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>继续构建</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>如果下载正常，这里无需做任何更改。这些设置只对 Torchwright 生效。</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>保存并测试连接</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>不使用代理</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>此地址：</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>所有下载都走这条线路，包括 git 和 pip 的下载。</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>镜像用来代替在你所在地区很慢或无法访问的服务。请只使用你信任的镜像：文件会按哈希值校验，但并非所有文件都有哈希值。</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>使用默认文件夹</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Torchwright 把构建、工具和备份保存在这里。</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>更改数据文件夹？</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用此文件夹</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Torchwright 保存在 %1 中的内容</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>报告 Torchwright 的问题…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>要永久删除 %1 吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>它需要的内容</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>可选：勾选你想要的</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>已有或不需要（%1）</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>它的脚本</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>节点包</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>未发现失败（%1）</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>或粘贴路径或仓库地址</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>选择 requirements 文件…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>把它的文件夹拖到这里</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>整个 ComfyUI、单个节点包，或你下载的仓库。</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright 会读取它的文件，并给你一份列表。在你同意之前不会有任何更改。</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>另选一个</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>要停止配置吗？</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>要把项目放在哪里？</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>联网查找现成的 wheel，省去编译</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>测试能否加载</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>重新启动你的应用即可使用。</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>开始配置</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>编译前的准备</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>或者给它一个专用环境</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>此次配置安装、构建或下载的所有内容都会被撤销。</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>将写入此文件。你自己的启动脚本保持不变。</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>创建启动脚本</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>带上构建工具启动</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton、torch.compile 和一些项目会在运行时编译，那时就需要编译器。</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>每行一个，例如 %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>同时编译的文件数</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>版本、分支或提交</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>避开已知问题</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>即使有现成的 wheel 也要编译</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>不重用以往构建的内容</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>原地构建：把已编译的文件放入源代码文件夹</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>构建后安装软件包</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>高级选项</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>文件：%1 / %2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>构建停止后会显示解决办法。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>已用时间：%1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>软件包 %1 / %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>剩余时间：约 %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>内存：%1 / %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>合适</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未经测试</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>不合适</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>在这台电脑上没有找到。</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>从文件夹添加…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>使用现成的 wheel 时，这些都不需要。请继续下一步。</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>该软件包可能并不需要这些。从它的源代码就能看出，请继续下一步。</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>按目前的情况，编译会失败。</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>已选好最匹配的一项，它往往不是最新的。</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>有内容缺失或不匹配。下一步会说明该怎么做。</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>使用其他 torch</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>它会装到新环境中，现有环境保持不变。</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>让 Torchwright 选择</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>正在制定计划…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio 和 CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>编译器和 CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>要用于哪个 Python？</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>请选择你的应用所用的那个。其中的 torch 会保持不变。</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>这是你要的项目吗？</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>搜索，或粘贴名称、pip 命令或地址</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>你想构建什么？</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>已为本次构建设置修复方案。现在请选择软件包。</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>需要在软件包索引中查询“%1”。</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>此操作需要联网。安装任何内容之前，你会先看到查询结果。</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 已就绪</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>%1 还差一步</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>%1 需要修复</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>重新启动你的应用即可使用。如需撤销，请打开“更改”。</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>在解决该问题之前，它可能无法使用。如需撤销，请打开“更改”。</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>打开 wheel 所在文件夹</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>将源代码的更改保存为补丁</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>发布者</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>构建无法开始</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>关于此构建</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>其他获取方式</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>先上网查找现成的 wheel</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>wheel 就是已编译好的软件包。使用它意味着你信任其发布者：%1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>如果有合适的，可节省约 %1。</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>请先添加这些，否则软件包无法运行</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>即使构建失败，已安装的软件包也会保持原样。</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>可以开始安装了</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>可以开始构建了</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>如果索引中有合适的 wheel，就不会进行编译。</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>此 wheel 无法在这里使用</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>未安装任何内容。</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>可以开始获取源代码了</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>只有看到此软件包的文件，才知道它需要哪些工具。如果需要这台电脑上没有的工具，构建会在编译前停止，并告诉你该怎么做。</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>有问题需要先修复</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>先试试现成的 wheel</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>这台电脑暂时还无法编译它，但 wheel 不需要编译器。勾选复选框即可查找。</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>可能需要的内容（%1）</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>编译所需的条件（%1）</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Torchwright 帮你避开的已知问题</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>此软件包运行时还需要：%1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>小提示</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>如果想改为在这台电脑上编译</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>Torchwright 可以获取缺少的内容</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>停止构建</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python 和 torch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Look for a ready-made wheel</source>
        <translation>查找现成的 wheel</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>在我以往的构建中查找</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>开始构建</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
</TS>
