<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>PyTorch 헤더 하나가 Windows에서 컴파일러 오류를 일으킵니다</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>NVIDIA와 Microsoft의 컴파일러를 함께 쓰면 PyTorch의 헤더 하나를 잘못 읽습니다. PyTorch에는 그 부분을 건너뛰는 스위치가 있지만 확장에는 설정하지 않습니다. 프로젝트 코드의 잘못이 아닙니다.</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>헤더를 직접 편집하는 것은 위험합니다. 한 번만 실수해도 이후의 모든 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>소스 파일 하나가 기본 설정에 비해 너무 큽니다</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>소스 파일 하나가 Microsoft 컴파일러의 기본 한도보다 많은 코드를 만듭니다. 컴파일러 설정 하나로 한도를 풀 수 있으며 부작용은 없습니다.</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>Windows가 신뢰하지 않는 파일을 차단했습니다</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>스마트 앱 컨트롤이나 조직에서 정한 규칙은 Windows가 모르는 프로그램과 라이브러리를 막습니다. Python 패키지는 대부분 서명되어 있지 않아 무해한 것도 막힐 수 있습니다.</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>파일 속성의 "차단 해제" 버튼은 소용없습니다.</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>빌드에 필요한 보조 도구가 없습니다</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>이 프로젝트는 빌드 중에 다른 패키지나 프로그램을 쓰는데, 설치되어 있지 않거나 빌드에서 보이지 않습니다. 추가한 뒤 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Missing: {package}.</source>
        <translation>없는 것: {package}.</translation>
    </message>
    <message>
        <source>Missing: {module}.</source>
        <translation>없는 것: {module}.</translation>
    </message>
    <message>
        <source>Missing: {program}.</source>
        <translation>없는 것: {program}.</translation>
    </message>
    <message>
        <source>Installing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>pip가 자체 임시 Python에서 빌드하는 동안에는 설치만으로 부족합니다. --no-build-isolation을 추가하세요.</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>빌드가 느릴 뿐 멈춘 것은 아닙니다</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>모든 종류의 그래픽 카드용으로 한 파일씩 컴파일하면 몇 시간이 걸릴 수 있습니다. Torchwright는 내 카드용으로만, 여러 파일을 동시에 컴파일합니다.</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>패키지가 그래픽 카드 지원 없이 빌드되었습니다</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>이 패키지는 빌드할 때 CUDA Toolkit을 찾지 못해 그래픽 카드용 코드를 알리지 않고 뺐습니다. CUDA와 함께 다시 빌드해야 합니다.</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>Python 파일은 있지만 컴파일된 부분이 없습니다. 이름이 같은 빌드되지 않은 소스 폴더가 설치된 패키지를 가리고 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>나중에 CUDA_HOME을 설정해도 패키지를 다시 빌드하기 전에는 달라지지 않습니다.</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>이 CUDA 버전에는 컴파일러 설정이 하나 더 필요합니다</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>CUDA 13.2부터 NVIDIA의 헤더는 Microsoft 컴파일러가 기본으로 쓰는 옛 모드를 거부합니다. PyTorch가 새 모드 설정을 넘겨주지 않으므로 추가해야 합니다.</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING을 정의하면 검사만 숨겨질 뿐, 다른 오류가 이어질 수 있습니다.</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>NVIDIA 컴파일러가 비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>소스 파일 하나에서 CUDA 컴파일러의 일부가 비정상 종료되었습니다. 메시지가 메모리를 언급하더라도 대개 그 CUDA 버전의 버그입니다. 다른 CUDA 버전에서는 보통 같은 파일이 컴파일됩니다.</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>CUDA {cuda} 버전은 Windows에서 이렇게 종료되는 것으로 알려져 있습니다. CUDA 12.8과 13.0은 같은 코드를 컴파일합니다.</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>매번 같은 파일에서 실패한다면 메모리나 페이징 파일을 늘리거나 MAX_JOBS=1을 써도 소용없습니다.</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>빌드가 C++ 컴파일러(cl.exe)를 찾지 못합니다</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>Microsoft 컴파일러의 이름은 cl.exe이며, 일반 명령 창은 그 위치를 모릅니다. 이미 설치되어 있을 수도 있습니다. 그렇다면 컴파일러 설정을 불러온 상태에서 빌드를 시작하기만 하면 됩니다.</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>cl.exe의 폴더만 PATH에 추가하면 다음에는 헤더를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake가 예전 빌드 설정을 쓰고 있습니다</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>이 컴퓨터에 맞지 않는 Visual Studio나 빌드 폴더가 CMake에 지정되었습니다. 이 설정은 이전 빌드에서 남았거나 변수 또는 스크립트에서 온 것입니다.</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>노드 팩과 ComfyUI가 서로 맞지 않습니다</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>코드가 내 ComfyUI에 없는 기능을 사용합니다. 보통은 노드 팩이 ComfyUI보다 새 버전이어서지만, 그 반대일 때도 있습니다.</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>"pip install comfy"는 소용없습니다. ComfyUI 자체의 모듈은 pip로 설치하는 것이 아닙니다.</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>빌드 명령이 Windows에서 쓰기에 너무 깁니다</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows는 명령 길이를 제한하는데, 이 명령에는 경로가 긴 파일이 너무 많습니다. 빌드 폴더의 경로를 줄이면 그 안의 모든 경로가 짧아집니다.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>Windows에서 긴 경로를 켜거나 ninja를 꺼도 소용없습니다.</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>패키지 버전이 프로그램이 기대하는 것과 다릅니다</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>패키지는 설치되어 있지만, 그것을 쓰는 코드에 비해 너무 새롭거나 오래되었습니다. 업데이트를 하거나 다른 것을 설치한 뒤에 자주 생깁니다. 맞는 버전을 쓰면 해결되며, PyTorch는 그대로 두어도 됩니다.</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>프로그램이 {about} {version} 버전을 요구합니다.</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>모든 패키지를 한꺼번에 업데이트하면 대개 다른 것이 고장 나고, PyTorch가 바뀔 수도 있습니다.</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>컴파일 중에 메모리가 부족해졌습니다</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>여러 파일을 동시에 컴파일하면 각각 몇 GB의 메모리를 쓸 수 있는데, 그 합이 여유 메모리를 넘었습니다. 동시에 컴파일하는 수를 줄이면 느리지만 메모리가 훨씬 적게 듭니다.</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>/Zm 플래그는 소용없습니다.</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python이 영어가 아닌 텍스트를 읽지 못했습니다</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>프로젝트의 파일이나 컴파일러의 번역된 메시지가 Python이 예상한 것과 다른 인코딩이었습니다. 컴파일러 메시지 때문이라면 진짜 오류가 가려져 있을 수 있으며, 다음 빌드에서 표시됩니다.</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>메시지에 'utf-8' codec이 나온다면 PYTHONUTF8=1은 소용없습니다.</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>이 빌드에는 더 새로운 종류의 프로세서가 필요합니다</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>이 패키지는 내 프로세서에 없는 명령어(AVX2, AVX-512 등)를 쓰도록 빌드되었습니다. 컴퓨터가 고장 난 것은 아닙니다. 그 명령어를 쓰지 않는 빌드나 이 컴퓨터에서 만든 빌드는 실행됩니다.</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>없는 것: {instructions}.</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>별도의 CUB 복사본이 이 CUDA Toolkit에 맞지 않습니다</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB는 CUDA Toolkit에 들어 있는 라이브러리입니다. 빌드가 다른 버전을 찾았는데, 대개 이전 오류를 넘기려고 다운로드한 것입니다.</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>프로젝트가 CUDA 13에서 제거된 것을 사용합니다</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>이 프로젝트는 이전 CUDA Toolkit용으로 작성되어 CUDA 13에는 더 이상 없는 이름을 사용합니다. 설치가 손상된 것은 아닙니다.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>이 CUDA Toolkit은 그 그래픽 카드용으로 빌드할 수 없습니다</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>이 CUDA Toolkit이 모르는 세대의 그래픽 카드가 지정되었습니다. 카드가 툴킷보다 새것이거나, 툴킷이 지원을 끝낸 옛 카드를 프로젝트가 지정하고 있습니다.</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>프로젝트가 오래된 sm_{oldArchitecture} 세대를 요구합니다.</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>sm_{newArchitecture} 세대에는 더 새로운 툴킷이 필요합니다.</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>빌드에 CUDA {cuda} 버전이 쓰였습니다.</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13은 내 그래픽 카드를 더 이상 지원하지 않습니다. 대신 CUDA 12로 빌드하세요.</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>+PTX 없이 옛 카드용으로 빌드하면 성공은 하지만 새 세대에서는 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>CUDA Toolkit의 일부가 없습니다</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>빌드에 필요한 NVIDIA CUDA Toolkit의 파일을 찾지 못했습니다. conda나 pip의 축소판에서 흔하듯 툴킷이 불완전하거나, 빌드가 엉뚱한 폴더에서 찾았습니다.</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>lib{driverLibrary}.so를 링크하려면 툴킷의 lib64/stubs 폴더를 LIBRARY_PATH에 추가하세요.</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>없는 파일을 프로젝트에 복사해도 다음 파일에서 오류가 날 뿐입니다.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>CUDA Toolkit을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>그래픽 카드용으로 컴파일하려면 NVIDIA의 CUDA Toolkit이 필요한데, PyTorch나 드라이버에는 들어 있지 않습니다. 설치되어 있지 않거나 빌드가 엉뚱한 폴더에서 찾았습니다.</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>사용 중인 PyTorch에는 CUDA Toolkit {torchCuda} 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>그 폴더에 툴킷이 없거나 PyTorch가 CPU 전용이라면 CUDA_HOME을 설정해도 소용없습니다.</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>두 CUDA 버전의 라이브러리가 섞여 있습니다</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>PyTorch에는 자체 CUDA 라이브러리가 들어 있습니다. 그 대신 다른 버전이 로드되었거나, 패키지에 더 새로운 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>다른 버전의 {library} 라이브러리가 로드되었습니다.</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>없는 함수는 {symbol}입니다.</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>이 프로젝트에는 더 새로운 CUDA Toolkit이 필요합니다</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>빌드가 찾은 CUDA Toolkit이 프로젝트의 요구보다 오래되었습니다. 기준은 툴킷의 컴파일러인 nvcc의 버전이며, PyTorch나 nvidia-smi가 표시하는 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>프로젝트에는 CUDA {neededCuda} 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>PyTorch만 새 버전으로 바꿔서는 툴킷이 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>CUDA Toolkit이 이 Visual Studio에 비해 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>Microsoft의 C++ 라이브러리가 CUDA 버전을 검사하고 이 버전을 거부합니다. 더 새로운 CUDA Toolkit이나 이전 Microsoft 컴파일러가 필요합니다. 둘 다 지금 것을 그대로 두고 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>MSVC {msvc}에는 CUDA {neededCuda} 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>-allow-unsupported-compiler 옵션만으로는 이 검사가 꺼지지 않습니다.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>CUDA Toolkit이 사용 중인 PyTorch와 맞지 않습니다</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch를 만들 때 쓴 CUDA와 빌드가 찾은 CUDA Toolkit의 버전이 다릅니다. 두 버전의 첫 숫자가 같아야 합니다. 툴킷은 여러 개를 함께 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch는 CUDA {torchCuda} 버전으로 만들어졌는데 빌드에는 CUDA {cuda} 버전이 쓰였습니다.</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>PyTorch의 파일에서 검사를 지우면 나중에 비정상 종료될 수 있는 패키지가 만들어집니다.</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>nvidia-smi가 표시하는 CUDA 버전은 툴킷이 아니라 드라이버의 것입니다.</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio가 CUDA를 인식하지 못합니다</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>이 프로젝트는 Visual Studio를 통해 빌드되며, 여기에는 CUDA Toolkit의 파일 몇 개가 필요합니다. Visual Studio를 CUDA보다 나중에 설치했거나 Build Tools만 있으면 이 파일들이 없습니다.</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>CUDA_PATH나 CMAKE_CUDA_COMPILER를 설정해도 이 파일들은 추가되지 않습니다.</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>프로젝트가 너무 오래된 C++ 버전을 지정합니다</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>프로젝트의 빌드 설정이 코드에 필요한 것보다 오래된 C++ 버전을 지정합니다. 주로 PyTorch가 프로젝트보다 새 버전일 때 생깁니다. 대개 그 설정 하나만 올리면 해결됩니다.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++17.</source>
        <translation>PyTorch {torch}에는 C++17이 필요합니다.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++20.</source>
        <translation>PyTorch {torch}에는 C++20이 필요합니다.</translation>
    </message>
    <message>
        <source>Changing the language version in Visual Studio's own window does not reach this build.</source>
        <translation>Visual Studio 창에서 언어 버전을 바꿔도 이 빌드에는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>파일을 쓸 공간이 없었습니다. 빌드는 임시 폴더와 다운로드 캐시도 쓰는데, 프로젝트가 다른 드라이브에 있어도 이들은 보통 시스템 드라이브에 있습니다.</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>이 창에서는 PyTorch에 설정이 하나 더 필요합니다</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>Visual Studio 명령 창에서 빌드를 시작했습니다. 이때 DISTUTILS_USE_SDK 변수가 1이 아니면 PyTorch가 멈춥니다. 고장 난 것은 없습니다.</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>Windows 전체에 설정하면 일반 창에서 하는 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>PowerShell에서는 "set"이 통하지 않습니다. $env:DISTUTILS_USE_SDK=1을 입력하세요.</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>라이브러리를 찾았지만 시작하지 못했습니다</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows가 라이브러리를 찾았지만 시작하는 중에 실패했습니다. 보통 Microsoft의 Visual C++ 런타임이 오래되어서이며, 무료로 금방 업데이트할 수 있습니다.</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>같은 PyTorch나 그 CPU 버전을 다시 설치해도 소용없습니다.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>패키지에 필요한 라이브러리가 없습니다</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>패키지는 설치되어 있지만 필요한 라이브러리 파일을 로드하지 못했습니다. 내 것과 다른 버전의 CUDA나 PyTorch용으로 빌드되었거나, 시스템의 일부가 빠진 경우가 많습니다.</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>CUDA {builtFor}용으로 빌드되었는데, 내 torch는 CUDA {torchCuda}용입니다.</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} 파일은 CUDA {builtFor}의 일부입니다.</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} 파일은 cuDNN {builtFor}의 일부입니다.</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} 파일은 Microsoft Visual C++ 런타임의 일부입니다.</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} 파일은 NVIDIA 드라이버의 일부입니다.</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>FFmpeg 라이브러리가 필요합니다.</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>없는 것: {library}.</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>{symbol}이(가) 필요한데, 이는 로드된 시스템 라이브러리보다 새로운 것입니다.</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>Windows용 PyTorch {torch}에는 자체 라이브러리 하나가 빠져 있습니다. 2.4.1 버전에서 고쳐졌습니다.</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>웹 사이트에서 DLL 파일을 따로 받아 System32에 넣는 일은 절대 하지 마세요. 악성 코드가 들어 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>다른 버전의 라이브러리가 로드되었습니다</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>패키지가 필요한 라이브러리를 찾았지만, 그 버전에는 함수 하나가 없습니다. 보통은 다른 프로그램이나 패키지에 딸려 온 사본이 먼저 발견되기 때문입니다.</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>NVIDIA 드라이버가 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>이 프로그램은 그래픽 드라이버가 지원하는 것보다 새로운 CUDA 버전으로 빌드되었습니다. 드라이버 업데이트는 무료이며 다시 빌드할 필요도 없습니다.</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>현재 드라이버 버전은 {driver}입니다.</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>CUDA {torchCuda}에는 드라이버 580 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>CUDA Toolkit만 새 버전으로 설치하면 더 나빠집니다.</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>Microsoft의 C++ 라이브러리가 확인을 요구합니다</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Microsoft는 예전에 일부 데이터의 메모리 배치 방식을 바로잡았고, 빌드가 바뀐 방식을 승인할 때까지 라이브러리가 진행을 막습니다. 컴파일러 설정 하나로 승인할 수 있습니다.</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>파일이 사용 중이거나 보호되어 있습니다</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>파일을 쓰거나 교체하지 못했습니다. 대개 ComfyUI나 다른 Python처럼 실행 중인 프로그램이 파일을 열고 있습니다. 아니라면 그 폴더를 변경할 권한이 없는 것입니다.</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>--user나 "관리자 권한으로 실행"으로는 사용 중인 파일이 풀리지 않습니다. 백신 프로그램은 끄지 마세요.</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>프로젝트가 Linux용 컴파일러 설정을 사용합니다</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>프로젝트가 Linux용 컴파일러만 이해하는 설정을 넘겨 Microsoft 컴파일러가 멈춥니다. 대부분 경고만 제어하는 설정이라 빼도 됩니다.</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>Visual Studio를 다시 설치하거나 CMake를 업데이트해도 소용없습니다.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>C++ 컴파일러가 이 CUDA Toolkit에 비해 너무 새 버전입니다</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>CUDA Toolkit은 출시 당시에 있던 컴파일러하고만 작동합니다. 더 새로운 툴킷이나 이전 컴파일러가 필요합니다. 둘 다 지금 것을 그대로 두고 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>이 CUDA Toolkit은 gcc {maxGcc} 버전까지 지원합니다.</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>host_config.h를 편집하면 더 어려운 오류만 생깁니다.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>C++ 컴파일러가 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>PyTorch나 CUDA에는 빌드가 찾은 것보다 새로운 컴파일러가 필요합니다. 지금 것은 그대로 두고 새 컴파일러를 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>이 PyTorch에는 gcc {minGcc} 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>업데이트가 프로그램 파일의 변경 내용과 충돌했습니다</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git이 새 버전과 여기서 변경된 파일을 합치지 못했습니다. 업데이트가 중간에 멈췄거나 코드에 충돌 표시가 남았습니다.</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>이 코드에는 더 새로운 세대의 그래픽 카드가 필요합니다</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>프로젝트가 bf16이나 fp8처럼 옛 그래픽 카드에 없는 기능을 씁니다. 내 카드가 그런 카드이거나, 필요 없는 옛 카드가 빌드 대상에 들어 있습니다.</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>이 코드에는 sm_{neededArchitecture} 이상의 세대가 필요합니다.</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>사용 중인 {gpuName}의 세대는 {gpu}입니다.</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>Triton, CUDA, Build Tools를 다시 설치해도 카드에 없는 기능은 생기지 않습니다.</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>빌드에 32비트 컴파일러가 쓰였습니다</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>PyTorch와 CUDA에는 64비트 컴파일러가 필요합니다. Visual Studio의 일반 "개발자 명령 프롬프트"(Developer Command Prompt)와 32비트 Python은 32비트 컴파일러를 선택합니다.</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>관리자 권한으로 실행해도 사용되는 컴파일러는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>C++ 컴파일러가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>이 패키지는 컴파일해야 하며, Linux에서는 gcc와 g++ 컴파일러가 필요합니다. 무료이며 시스템의 패키지 관리자로 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>이 Jittor 버전은 Microsoft 컴파일러로 컴파일되지 않습니다</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>Jittor 1.3.9부터는 Linux용 컴파일러만 받아들이는 코드가 들어 있습니다. 이전 Jittor 버전에는 없습니다. Python이나 CUDA의 잘못이 아닙니다.</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Jittor 1.3.8.5에는 버전 2 미만의 NumPy도 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>Jittor를 업그레이드하거나 캐시를 지우거나 data.cc를 편집해도 소용없습니다. 이 파일은 매번 새로 만들어집니다.</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>로그의 이 부분에는 실제 오류가 없습니다</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>이 줄들만으로는 빌드가 실패한 이유를 알 수 없습니다. 이유는 대개 끝보다 훨씬 위에 있습니다. "FAILED:"나 "error"가 처음 나오는 줄부터 마지막 줄까지, 가능하면 전체를 복사하세요. 창에 남아 있지 않다면 명령 끝에 -v &gt; build.log 2&gt;&amp;1을 붙여 다시 실행하고 build.log를 여세요.</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>코드가 "long"의 크기를 Linux와 같다고 가정합니다</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>숫자 형식 "long"은 Linux에서는 64비트지만 Windows에서는 32비트뿐이라 여기서는 PyTorch의 텐서에 맞지 않습니다. 대신 "int64_t"를 쓰면 양쪽에서 모두 작동합니다.</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>.lib 파일이 빠진 것이 아니며, 컴파일러 설정으로도 고칠 수 없습니다.</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch가 모델 파일 로드를 거부했습니다</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>PyTorch는 2.6 버전부터 모델 파일에서 순수한 가중치만 로드합니다. 그 밖의 내용은 코드를 실행할 수 있기 때문입니다. 오래된 파일에는 다른 내용도 든 경우가 많고, 오래된 프로그램은 이런 거부에 대비되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python이 이름이 같은 다른 파일을 로드했습니다</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>이름이 같은 파일이나 폴더가 두 개 있어 Python이 엉뚱한 쪽을 골랐습니다. utils처럼 흔한 이름이거나 스크립트 이름이 패키지와 같을 때 생깁니다.</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>그 이름은 {name}입니다.</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>Microsoft 컴파일러가 C++ 버전을 잘못 보고합니다</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>따로 지정하지 않으면 Microsoft 컴파일러는 1998년의 C++만 안다고 보고합니다. 이 프로젝트의 라이브러리가 그 말을 믿고 필요한 부분을 뺍니다. 컴파일러 설정 하나로 바로잡을 수 있습니다.</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>/std:만 올려서는 달라지지 않습니다.</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>컴파일러가 설정 없이 시작되었습니다</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>Microsoft 컴파일러가 실행되었지만 자기 파일의 위치를 전달받지 못했습니다. 일반 명령 창에서 cl.exe를 시작했거나 INCLUDE 또는 LIB를 직접 설정했을 때 생깁니다.</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Microsoft 컴파일러용 설정이 NVIDIA 컴파일러에 전달되었습니다</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>NVIDIA 컴파일러는 슬래시로 시작하는 설정을 두 번째 소스 파일로 여기고 멈춥니다. Microsoft 컴파일러에 넘길 설정이라고 표시해야 합니다.</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>폴더 이름에 공백이 있어도 같은 메시지가 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>코드가 Linux에서만 통하는 방식으로 상수를 사용합니다</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>Microsoft 컴파일러는 작은 내부 함수 안에서 쓰인 값이 상수라는 것을 잊어버립니다. 이 값들을 static으로 표시하면 해결되며 코드의 동작은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>Microsoft C++ 컴파일러가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>이 패키지는 컴파일해야 하며, Windows에서는 Microsoft의 무료 C++ Build Tools가 필요합니다. Visual Studio만으로는 부족하고 "C++를 사용한 데스크톱 개발"을 선택해야 합니다.</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>Visual C++ 재배포 가능 패키지와 Visual Studio Code에는 컴파일러가 없습니다.</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>Visual Studio가 이 CUDA Toolkit에 비해 너무 새 버전입니다</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>CUDA Toolkit은 출시 당시에 있던 Microsoft 컴파일러하고만 작동합니다. Visual Studio 2022의 업데이트도 너무 새 버전일 수 있습니다. 지금 것을 그대로 두고 이전 컴파일러를 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} 버전은 MSVC {cudaMaxMsvc}까지 지원하는데 현재 버전은 {msvc}입니다.</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>메시지의 연도는 오해하기 쉽습니다. 12.4 이전의 CUDA는 Visual Studio 2022를 지원한다고 표시하지만 그 후기 업데이트는 거부합니다.</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>Microsoft C++ 컴파일러가 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch나 CUDA가 이 컴파일러에 아직 없는 C++ 기능을 씁니다. 지금 것을 그대로 두고 새 컴파일러를 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>빌드에 MSVC {msvc} 버전이 쓰였습니다.</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>이 빌드에는 C++20이 필요한데, CUDA는 Visual Studio 2022 이상에서만 이를 허용합니다. Visual Studio 2019를 업데이트해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>CUDA {cuda}에는 MSVC {cudaMinMsvc} 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>코드가 큰 숫자 형식을 더 작은 형식에 넣습니다</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>코드가 명시하지 않고 숫자를 더 작은 형식으로 변환합니다. Linux용 컴파일러는 넘어가지만 Microsoft 컴파일러는 그렇지 않습니다. 그 줄을 조금 고쳐야 합니다.</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>PyTorch 파일이 편집되어 아무것도 컴파일되지 않습니다</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>PyTorch의 cpp_extension.py에서 ['ninja', '-v']를 ['ninja', '--version']으로 바꾸라는 팁이 널리 퍼져 있는데, 이 로그는 그 결과로 보입니다. 그러면 Ninja는 버전만 출력합니다. 편집을 되돌리고 다시 빌드해 진짜 오류를 확인하세요.</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>빌드 도구 Ninja를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja는 컴파일러를 실행하는 작은 프로그램입니다. 설치되어 있지 않거나, 빌드가 찾아보지 않는 Python의 Scripts 폴더에 있습니다.</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>그 폴더가 PATH에 없으면 ninja를 다시 설치해도 소용없습니다.</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>빌드가 그래픽 카드를 인식하지 못했습니다</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>빌드가 그래픽 카드의 세대를 물었지만 응답이 없었습니다. 설치된 PyTorch가 CPU 전용이거나 NVIDIA 드라이버가 없는 경우가 많습니다. 세대를 직접 지정할 수도 있습니다.</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>프로그램에 내 그래픽 카드용 코드가 없습니다</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>그래픽 카드용 코드는 특정 세대에 맞춰 빌드되는데, 내 카드의 세대가 빠져 있습니다. 확장에서 난 오류라면 내 카드용으로 다시 빌드하세요. PyTorch 자체의 오류라면 다른 PyTorch가 필요합니다.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>사용 중인 {gpuName}에는 CUDA 12.8 이상용으로 빌드된 PyTorch 2.7 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>사용 중인 {gpuName}에는 CUDA 12.6 이하용으로 빌드된 PyTorch가 필요합니다.</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>메시지에 나오는 힌트인 CUDA_LAUNCH_BLOCKING과 TORCH_USE_CUDA_DSA는 소용없습니다. CUDA Toolkit만 새 버전으로 설치해도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>이 패키지는 Windows용으로 게시되지 않았습니다</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>프로젝트가 Linux용으로만 게시된 패키지를 요구합니다. 가장 흔한 Triton은 다른 이름의 Windows판이 있습니다. 그 밖의 것은 빼도 되는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>없는 것: {linuxPackage}.</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>다른 Python 버전이나 --pre는 소용없습니다.</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>모르는 사람의 다운로드 링크에서 받은 wheel에는 무엇이 들어 있을지 모릅니다.</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>패키지가 다른 NumPy용으로 빌드되었습니다</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>컴파일된 패키지가 설치된 NumPy 버전과 맞지 않습니다. 대개 NumPy 1용으로 빌드되었는데 지금은 NumPy 2가 있는 경우입니다. NumPy 1로 돌아가거나 패키지를 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>Python {python}용 NumPy 1은 없으므로 패키지를 다시 빌드하거나 업데이트해야 합니다.</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>--no-cache-dir 없이 다시 설치하면 똑같은 옛 빌드가 돌아옵니다.</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>빌드가 NumPy의 헤더 파일을 찾지 못합니다</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>이 프로젝트는 C나 C++에서 NumPy를 쓰지만 그 파일의 위치를 컴파일러에 알려 주지 않습니다. setup.py에 두 줄을 추가하면 해결됩니다.</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>이 CUDA 버전은 PyTorch에 포함된 헤더를 잘못 읽습니다</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>Windows에서 CUDA 11.5와 11.6은 PyTorch 안의 보조 라이브러리인 pybind11을 컴파일하지 못합니다. NVIDIA 컴파일러의 버그입니다. 다른 CUDA 버전을 쓰거나 한 줄을 고치면 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python이 패키지의 다른 복사본을 임포트합니다</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>이전 설치나 소스 폴더에 있는 파일이 패키지의 모듈 중 하나와 이름이 같습니다. Python이 그 파일을 먼저 찾기 때문에 이대로는 설치한 코드가 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>그 버전에는 내 Python용으로 미리 빌드된 파일이 없습니다</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>이 패키지는 보통 미리 빌드된 상태로 제공됩니다. 요청한 버전에는 (대개 오래되어서) 내 Python용 파일이 없어 pip가 컴파일을 시도했습니다. 더 새로운 버전이나 이전 Python을 쓰면 컴파일러가 필요 없습니다.</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>해당 패키지는 {pinned}입니다.</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>컴파일러 설치만으로 해결되는 일은 드뭅니다. 오래된 코드는 새 Python용으로 컴파일되지 않는 경우가 많기 때문입니다.</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>OpenMP 라이브러리 사본 두 개가 충돌합니다</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>OpenMP는 프로그램이 프로세서의 모든 코어를 쓰게 해 줍니다. 여러 패키지와 프로그램에 각자의 사본이 들어 있는데, 여기서는 하나가 다른 하나를 방해하고 있습니다. 다시 빌드할 필요는 없습니다.</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>오래된 사본이 먼저 로드됩니다. 거기에는 {symbol}이(가) 없습니다.</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>이 코드에서 CUDA 13과 Microsoft 컴파일러가 서로 맞지 않습니다</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13은 일부 데이터를 더 엄격한 방식으로 메모리에 배치하는데, Microsoft 컴파일러는 이를 함수에 넘기지 못합니다. 최신 그래픽 카드용 코드가 영향을 받습니다. CUDA 12.8과 12.9에는 이 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>헤더에서 정렬 지정을 없애면 컴파일은 되지만 프로그램이 "misaligned address" 오류로 실패합니다.</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>설치된 패키지가 불완전하거나 파일이 뒤섞였습니다</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>일부 파일이 없어졌거나 다른 버전의 것입니다. 설치가 중단되었거나 프로그램을 열어 둔 채 설치했을 때 생깁니다. 그 패키지만 깨끗이 다시 설치하면 해결됩니다.</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip가 맞는 패키지 버전을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>프로젝트가 이 Python과 시스템용으로 게시되지 않은 패키지나 버전을 요구합니다. 대개 Python이 프로젝트의 예상보다 새롭거나 오래된 경우입니다. +cu로 끝나는 PyTorch 버전은 PyTorch 공식 다운로드 사이트에만 있습니다.</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>없는 것: {requirement}.</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows의 메모리가 부족해 PyTorch를 불러올 수 없습니다</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>PyTorch의 라이브러리는 이를 불러오는 프로세스마다 몇 GB를 예약합니다. 메모리와, Windows가 예비 메모리로 쓰는 페이징 파일이 부족했습니다.</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>폴더 이름에 공백이나 특수 문자가 있습니다</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>일부 빌드 도구는 경로를 공백에서 자르거나 한글처럼 A~Z가 아닌 글자를 깨뜨려 파일을 찾지 못합니다. 이름이 단순한 영문 폴더에서 빌드하면 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>여기서는 CUDA 툴킷 폴더가 원인이며, nvcc가 그곳에서 {toolkitHeader} 파일을 찾지 못합니다. 툴킷을 C:\CUDA 같은 폴더로 옮기세요.</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>Windows 사용자 폴더의 이름은 바꾸지 마세요. 계정이 손상될 수 있습니다.</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>파일 경로가 Windows에서 쓰기에 너무 깁니다</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>많은 Windows 프로그램이 260자를 넘는 경로를 처리하지 못하는데, 빌드는 폴더를 여러 단계로 깊게 만듭니다. 이름이 짧은 폴더에서 빌드하면 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>Windows에서 긴 경로를 켜는 것만으로는 부족합니다. 컴파일러와 ninja는 여전히 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>코드가 Linux 전용으로 작성되었습니다</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>프로젝트가 Linux에는 있고 Windows에는 없는 이름이나 파일을 씁니다. 작은 표기 차이는 자동으로 고칠 수 있습니다. Linux 헤더가 통째로 없다면 프로젝트의 Windows 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>없는 것: {unixName}.</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>빈 unistd.h나 Linux에서 복사한 파일을 써도 대개 오류 위치만 바뀝니다.</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>필요한 프로그램을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>이 코드는 별도의 프로그램(예: 소리와 영상을 위한 FFmpeg)을 실행합니다. 그 프로그램이 설치되어 있지 않거나 그 폴더가 PATH에 없습니다.</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>"pip install ffmpeg"로는 이 프로그램이 설치되지 않습니다.</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>설치된 패키지는 이름만 같은 다른 프로젝트입니다</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>비어 있는 이름으로는 누구나 패키지를 올릴 수 있어서, pip는 어느 프로젝트를 뜻하는지 알 수 없습니다. 지금 설치된 것에는 이 프로그램이 쓰는 기능이 없습니다. 제거하고 올바른 것을 설치하세요.</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>pip로 업데이트하거나 다시 설치해도 똑같이 잘못된 패키지가 설치됩니다.</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>이 프로그램이 쓰는 Python이 시작되지 않습니다</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>환경이 가리키는 Python이 옮겨졌거나, 제거되었거나, 설치된 적이 없습니다. 프로그램 자체는 아직 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>이 Python에는 컴파일에 필요한 파일이 없습니다</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>Python용으로 컴파일하려면 Python.h 같은 헤더 파일이 필요합니다. 포터블 프로그램에 든 작은 Python에는 이 파일이 없고, Linux에서는 별도 패키지입니다. 나중에 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>Python {python}의 파일이어야 합니다.</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>다른 Python 버전에서 파일을 복사하면 비정상 종료되는 패키지가 만들어집니다.</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>Python의 링크 라이브러리를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>빌드의 마지막 단계에는 Python의 libs 폴더에 있는 python312.lib 같은 파일이 필요합니다. 포터블 Python에는 이 파일이 없고, 가상 환경에서는 이전 PyTorch가 엉뚱한 곳에서 찾습니다.</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib는 디버그용 또는 자유 스레드 Python의 것입니다. 일반 Python으로 Release 모드에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>내 Python이 이 프로젝트에 비해 너무 새 버전입니다</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>프로젝트나 거기서 쓰는 패키지가 새 Python에서 없어지거나 바뀐 기능에 의존합니다. 작은 패키지로 되살릴 수 있을 때도 있습니다. 그렇지 않으면 그 코드의 새 버전이나 이전 Python이 필요합니다.</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>없는 것: {dropped}.</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>내 Python이 이 프로젝트에 비해 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>이 프로젝트는 내 버전보다 나중에 Python에 추가된 기능을 씁니다. 더 새로운 Python이나 프로젝트의 이전 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>pip나 패키지를 업데이트해도 Python 버전은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>두 패키지가 함께 쓸 수 없는 버전을 요구합니다</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>한 패키지에 필요한 버전을 다른 패키지가 허용하지 않아, 설치 프로그램이 아무것도 바꾸지 않고 멈췄습니다. 메시지에 둘 다 나와 있습니다. 두 조건 중 하나를 풀어야 합니다.</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>이 컴파일러에서는 CUDA가 floor와 ceil을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Visual Studio 2019의 업데이트로 이 함수들이 바뀌어 CUDA가 그래픽 카드에서 실행하지 못합니다. 많은 프로젝트가 이미 대응했습니다. 아니라면 조금만 고치면 됩니다.</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>필요한 모듈이 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>코드가 이 Python에 없는 모듈을 요청했습니다. 흔한 일이며 고장 난 것은 없습니다. 빠진 것을 추가하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>없는 패키지는 {package}입니다.</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about}은(는) 컴파일된 패키지이므로 내 PyTorch에 맞아야 합니다. Torchwright는 미리 빌드된 패키지부터 찾아봅니다.</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>{module} 모듈은 프로젝트에서 컴파일이 필요한 부분인데, 아직 빌드되지 않은 것 같습니다.</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>오류에 나온 이름으로 "pip install"을 하면 모르는 사람의 패키지가 설치되거나 다른 Python에 설치될 수 있습니다.</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>setuptools 버전이 이 빌드에 맞지 않습니다</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools는 빌드를 실행하는 Python 패키지입니다. 새 버전에는 이전 PyTorch나 프로젝트가 아직 쓰는 기능이 빠져 있고, 아주 오래된 버전은 새 Python에서 실패합니다. 다른 버전을 쓰면 해결됩니다.</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>현재 setuptools 버전은 {setuptools}입니다.</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>pip가 자체 임시 Python에서 빌드하는 동안에는 바꾸는 것만으로 부족합니다. --no-build-isolation을 추가하세요.</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>컴파일러가 이유를 알리지 않고 멈췄습니다</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>컴파일러가 실패했지만 메시지를 출력하지 않아 로그에 이유가 없습니다. 시작하지 못했거나 비정상 종료된 경우가 많습니다. 그 단계만 따로 다시 실행하면 대개 더 많은 것을 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>PyTorch 안의 ['ninja', '-v']를 ['ninja', '--version']으로 바꾸면 아무것도 컴파일되지 않고 이후의 모든 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>컴파일러가 소스의 특수 문자를 잘못 읽습니다</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>소스 파일은 UTF-8로 저장되어 있는데 컴파일러는 Windows 언어의 옛 인코딩으로 읽습니다. 그래서 따옴표나 줄 바꿈을 놓칩니다. 컴파일러 설정 하나로 바로잡을 수 있습니다.</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>/wd4819 플래그는 경고만 숨깁니다. Windows의 언어를 바꿀 필요는 없습니다.</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>다운로드에 실패했습니다</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>프로젝트나 그 패키지를 가져오지 못했습니다. 주소가 틀렸거나 비공개일 수 있고, 연결이나 프록시, 방화벽이 방해했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>인증서 검사를 끄면 설치하는 내용을 다른 사람이 변조할 수 있습니다.</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>프로젝트의 잠금 파일이 맞지 않습니다</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>잠금 파일은 설치할 파일을 정확히 적어 둔 목록입니다. 이 파일은 오래되었거나 다른 종류의 컴퓨터용입니다. 다시 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>{locked} 자체는 Windows용과 Linux용이 모두 있습니다. 빼지 마세요.</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>코드에 include 줄이 빠져 있습니다</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>코드가 헤더를 포함하지 않은 채 표준 이름을 사용합니다. 이전 컴파일러와 CUDA 버전에서는 우연히 그 헤더가 포함되었습니다. 한 줄을 추가하면 해결됩니다.</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>명령이 지정된 파일을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>설명서와 다른 폴더에서 실행했거나 설정의 경로가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>소스 코드의 일부가 다운로드되지 않았습니다</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>이 프로젝트는 코드 일부를 서브모듈이라는 다른 저장소에 둡니다. ZIP으로 받거나 그냥 "git clone"만 하면 그 폴더가 비어 있습니다. 가져오기만 하면 됩니다.</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>"git submodule update"는 --init 없이는 아무 일도 하지 않으며, ZIP 파일에서 푼 폴더에서는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows가 링크를 만들지 못했습니다</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>프로그램이 심볼릭 링크(Linux에서 흔히 쓰는 일종의 바로 가기)를 만들려고 했습니다. Windows에서는 특별한 설정이 있어야 가능한데, 일부 설치 스크립트는 이를 제대로 처리하지 못합니다. 파일이 사용 중인 것은 아닙니다.</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>패키지가 다른 PyTorch용으로 빌드되었습니다</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>컴파일된 패키지는 빌드할 때의 PyTorch 버전에서만 작동합니다. 이 패키지는 다른 버전용이며, 업데이트 후에 흔히 생기는 일입니다. 다시 빌드하거나 맞는 것으로 교체해야 합니다.</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>현재 PyTorch 버전은 {torch}입니다.</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>"pip install -U"로 패키지를 업그레이드하면 PyTorch가 교체되어 다른 패키지가 작동하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>프로젝트가 PyTorch에서 없어진 기능을 사용합니다</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>이 코드는 이전 PyTorch용으로 작성되었고, 사용하는 이름이 그 후에 제거되었습니다. 흔한 것은 자동으로 바꿀 수 있습니다. 그 밖에는 프로젝트의 새 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>이전 PyTorch를 써도 될 수 있지만 새 그래픽 카드는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>사용 중인 PyTorch가 이 그래픽 카드를 모릅니다</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>PyTorch에는 빌드할 수 있는 그래픽 카드 세대의 목록이 있는데, 지정한 세대가 거기에 없습니다. 카드가 PyTorch보다 새것이거나 TORCH_CUDA_ARCH_LIST에 오타가 있습니다.</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} 버전은 {architecture} 세대를 모릅니다.</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>목록은 PyTorch 안에 있으므로 CUDA Toolkit만 새 버전으로 바꿔서는 소용없습니다.</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>이 패키지들을 빌드한 뒤 PyTorch가 바뀌었습니다</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>컴파일된 패키지는 빌드할 때의 PyTorch에서만 작동합니다. 패키지를 다시 빌드하거나 이전 PyTorch로 돌아가세요.</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>사용 중인 PyTorch는 그래픽 카드를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch에는 CPU 전용 버전과 CUDA 버전이 있는데, 이 Python에는 CPU 전용이 있습니다. Windows에서 그냥 "pip install torch"를 하면 이 버전이 설치되며, 다른 것을 설치할 때 딸려 오기도 합니다.</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>CUDA Toolkit을 설치하거나 CUDA_HOME을 설정해도 PyTorch의 종류는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>빌드에서 PyTorch가 보이지 않습니다</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>이 패키지는 빌드 중에 PyTorch가 필요합니다. pip는 보통 비어 있는 임시 Python에서 빌드하므로 내 PyTorch가 보이지 않습니다. 이 Python에 PyTorch가 아직 설치되지 않았을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>이번에는 빌드 중이 아니었습니다. PyTorch가 없는 Python으로 프로그램을 시작했습니다.</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>pip가 빌드에서 PyTorch를 숨기는 동안에는 다시 설치해도 소용없습니다.</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>Windows에서 그냥 "pip install torch"를 하면 그래픽 카드를 지원하지 않는 버전이 설치됩니다.</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>PyTorch가 이 프로젝트에 비해 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>프로젝트가 현재 버전 이후에 PyTorch에 추가된 기능을 씁니다. 더 새로운 PyTorch나 프로젝트의 이전 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>Windows에서 그냥 "pip install -U torch"를 하면 그래픽 카드를 지원하지 않는 버전이 설치됩니다.</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>Triton이 없거나 버전이 맞지 않습니다</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton은 프로그램 실행 중에 그래픽 카드용 코드를 컴파일합니다. PyTorch 릴리스마다 맞는 Triton 버전이 하나씩 있으며, 오래된 패키지에는 이전 버전이 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>새 Triton 버전에는 triton.{removed}이(가) 없습니다. 이를 요구하는 패키지를 업데이트하세요.</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>이 Triton은 CUDA {newCuda}보다 오래되었습니다. 더 새로운 PyTorch는 더 새로운 Triton과 함께 작동합니다.</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>이 Triton은 내 그래픽 카드보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>컴파일된 패키지의 일부가 빠져 있습니다</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>컴파일된 파일이 그 안에도, 라이브러리에도 없는 함수를 호출합니다. 이전 빌드의 파일이 섞였거나, 빌드에서 소스 파일이나 라이브러리가 빠진 경우가 많습니다.</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>알 수 없는 오류입니다</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright가 아직 모르는 실패입니다. 중요한 것은 첫 오류이며, 뒤의 오류는 대개 그 때문에 생깁니다. 첫 오류를 웹에서 검색하거나 전체 로그를 패키지 개발자에게 보여 주세요.</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Visual Studio의 시작 스크립트가 실패했습니다</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>컴파일러를 준비하는 Visual Studio의 스크립트가 오류로 멈췄습니다. 대개 PATH 변수가 너무 길거나 잘못된 항목이 있거나, 한 창에서 스크립트를 여러 번 실행한 경우입니다.</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>스크립트는 항상 cmd에서 실행되므로 PowerShell로 바꿔도 소용없습니다.</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>지정한 파일이 이 폴더에 없습니다</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip는 명령을 실행한 폴더에서 파일을 찾는데, 거기에 파일이 없습니다. 다른 폴더에 있거나, 이름이 조금 다르거나, 아직 다운로드하지 않은 것입니다.</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>이 wheel 파일은 다른 Python용입니다</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>wheel은 이름으로 대상을 알 수 있습니다. cp312는 Python 3.12, win_amd64는 64비트 Windows를 뜻합니다. 이 wheel은 pip를 실행한 Python에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>Python 3.{builtFor}용으로 빌드되었습니다.</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>파일 이름을 바꾸면 pip는 받아들이지만 불러올 수 없습니다.</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>이 메시지는 PyTorch나 CUDA 버전과 관계없습니다.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Windows 헤더가 "min", "max"라는 단어와 충돌합니다</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>Windows 헤더가 "min"과 "max"를 자체 코드로 바꿔, 이 이름을 쓰는 표준 C++가 깨집니다. 컴파일러 설정 하나로 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>C4003 경고를 숨겨도 오류는 남습니다.</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>Windows SDK가 없습니다</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>컴파일러는 있지만 Windows 자체의 개발용 파일이 없습니다. Visual Studio Installer에 Windows SDK라는 별도의 확인란이 있습니다.</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>rc.exe나 개별 헤더를 컴파일러 폴더에 복사하면 문제가 가려질 뿐입니다.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Windows 헤더가 "small"이라는 단어와 충돌합니다</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>Windows 헤더가 "small"이라는 단어를 모두 "char"로 바꿉니다. PyTorch나 CUDA의 헤더가 이 단어를 이름으로 쓰고 있어 컴파일되지 않습니다. 컴퓨터에는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>PyTorch {torch}에는 이 충돌이 있습니다. 2.12 버전에서 없어졌습니다.</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>CUDA {cuda}의 헤더에는 이 충돌이 있습니다. CUDA 12에서 없어졌습니다.</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>Windows가 이 단어를 나중에 정의하므로 -Usmall 플래그는 통하지 않습니다.</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>패키지가 다른 Python에 설치되었습니다</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>PC에는 Python이 여러 개 있을 수 있고, 그냥 pip 명령을 쓰면 먼저 발견된 것이 쓰입니다. 앱은 자기 Python에 있는 패키지만 봅니다.</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>패키지가 실행되지만 계산 결과가 틀립니다</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>패키지는 빌드되었고 불러와지지만 간단한 테스트에서 틀린 답이 나왔습니다. 아직 믿고 쓰지 마세요. 처음부터 다시 빌드하거나 CUDA 또는 프로젝트의 버전을 바꾸면 고쳐질 수 있습니다.</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>최신 Visual C++ 재배포 가능 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>소스 파일을 이 시스템의 코드 페이지가 아닌 UTF-8로 읽습니다.</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>컴파일러의 시작 메시지가 번역되어 있으면 실패하는 torch의 검사를 건너뜁니다.</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>더 큰 컴파일 파일 허용</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>이번 빌드에 컴파일러 설정 /bigobj를 추가합니다.</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>빌드 한 번 더</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>같은 창에서 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>CUDA 파일을 Visual Studio에 복사</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>Visual Studio가 CUDA 코드를 컴파일하는 데 필요한 파일 네 개를 추가합니다.</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5분</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>CUDA Toolkit 폴더에서 extras\visual_studio_integration\MSBuildExtensions를 열고 모든 파일을 복사하세요.</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>Visual Studio 폴더에서 MSBuild\Microsoft\VC, 번호가 가장 큰 폴더(v170 등), BuildCustomizations를 차례로 열고 파일을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>프로젝트의 build 폴더를 삭제하고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>빠진 형 변환을 소스에 추가</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>파일과 줄은 오류에 나와 있습니다.</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>몇 분</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>그 파일의 해당 줄을 여세요.</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>중괄호 안의 값을 오류에 나온 변환 대상 형식("to" 뒤)으로 감싸세요. 형식이 int라면 size는 static_cast&lt;int&gt;(size)가 됩니다.</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>파일을 저장하고 그 폴더에서 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>소스에 빠진 include 줄 추가</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>헤더 이름</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>그 파일을 열고 첫 줄에 다음을 추가하세요: #include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>빌드에 NumPy 위치 알려 주기</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>NumPy의 헤더 폴더를 프로젝트의 setup.py에 추가합니다.</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>setup.py 맨 위에 추가하세요: import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>setup() 호출에 추가하세요: include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>빠진 NVIDIA 라이브러리 추가</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>지금 버전은 그대로 두고 함께 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>10~30분</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>이름에 cudnn이 들어 있으면 다음 주소에서 그 버전을 받으세요: https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>그렇지 않으면 다음 주소에서 해당 CUDA Toolkit을 설치하세요: https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>그 파일이 든 폴더를 PATH(Linux에서는 LD_LIBRARY_PATH)에 추가하세요.</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>Python의 헤더와 가져오기 라이브러리 추가</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>임베디드 Python에 없는 Include 폴더와 libs 폴더를 같은 버전의 공식 패키지에서 가져와 추가합니다.</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>약 15MB</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>https://www.nuget.org/packages/python 에서 내 Python 버전의 패키지를 다운로드해 ZIP 파일로 여세요.</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>그 안의 tools\include 폴더와 tools\libs 폴더를 python.exe 옆에 복사하세요.</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>SageAttention으로 ComfyUI를 시작하는 시작 파일 추가</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>ComfyUI는 따로 지정해야만 SageAttention을 사용합니다. 지금 쓰는 시작 파일은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>몇 초</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>ComfyUI를 시작할 때 쓰는 .bat 파일을 복사하고, 복사본의 main.py 뒤에 --use-sage-attention을 추가하세요.</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>차단된 파일 허용받기</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>Windows가 허용하는 항목은 이 컴퓨터를 관리하는 사람만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10분</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>스마트 앱 컨트롤을 끄면 보호 수준이 낮아지며, 다시 켜려면 Windows를 다시 설치해야 할 수 있습니다.</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>회사나 학교 컴퓨터라면 오류를 IT 부서에 보내세요.</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>개인 컴퓨터라면 차단된 패키지의 다른 버전을 써 보세요. 그 버전은 Windows가 신뢰할 수도 있습니다.</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>직접 빌드한 패키지는 스마트 앱 컨트롤을 꺼야만 실행될 수도 있습니다. 스위치는 Windows 보안의 "앱 및 브라우저 컨트롤"에 있습니다.</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>두 사본 모두 실행 허용</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>검사를 끕니다. 잘될 때가 많지만 안전하지는 않습니다.</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>프로그램이 갑자기 종료되거나 잘못된 결과를 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>실행하세요: set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>그 터미널에서 프로그램을 시작하세요.</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>패키지의 새 버전 허용</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>새 버전은 보통 더 많은 Python용으로 미리 빌드되어 있습니다.</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>새 버전에서는 프로젝트가 작동하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>프로젝트의 requirements.txt나 명령에서 패키지 이름 뒤의 버전을 지우세요.</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>다른 패키지가 그 버전을 요구하면 그 패키지에도 똑같이 하세요.</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>다시 설치하세요.</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>믿을 수 있다면 모든 모델 파일 허용</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>이 파일뿐 아니라 프로그램이 로드하는 모든 모델 파일에 대해 PyTorch의 검사를 끕니다. 끝나면 다시 켜세요.</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>이런 파일은 어떤 코드든 실행할 수 있습니다. 되도록 .safetensors 파일을 쓰세요.</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>먼저 프로그램이나 노드 팩을 업데이트하세요. 제작자가 이미 해결했을 수 있습니다.</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>프로그램이 로드하는 모델 파일을 모두 믿을 수 있을 때만 계속하세요. 어느 파일이든 내 컴퓨터에서 코드를 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>명령 프롬프트에서 실행하세요: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>그 창에서 프로그램을 시작하세요.</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>끝나면 프로그램과 그 창을 닫으세요. 그러면 검사가 다시 켜집니다.</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>컴파일러 버전 검사 끄기</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>CUDA와 컴파일러 중 한쪽이 다른 쪽을 거부해도 함께 작동하게 합니다. 최후의 수단입니다.</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>컴파일러가 비정상 종료되거나 틀린 결과를 내는 코드를 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>실행하세요: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>같은 프롬프트에서 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>이 torch의 복사본 보관</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch는 오래된 nightly 빌드를 삭제하는데, 직접 빌드한 것은 이 버전에서만 작동할 수도 있습니다. 복사본이 있으면 업데이트 후에도 Torchwright가 이 버전으로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>디스크 공간 약 3GB</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>"pip download"로 이 torch의 wheel을 다운로드하고 그 파일을 보관하세요.</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>프로젝트 개발자에게 문의</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>누군가 이미 해결했거나 내게 맞는 버전을 만들었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>프로젝트의 Issues 페이지에서 오류 메시지를 검색하세요.</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>맞는 것이 없으면 새 이슈를 열고 Torchwright의 보고서를 첨부하세요.</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>그래픽 카드에 맞는 설정 사용</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>대부분의 프로그램은 느려질 뿐 최신 기능 없이도 작동합니다.</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>프로그램 설정에서 bf16이나 fp8 대신 fp16이나 fp32를 선택하세요.</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>torch.compile, FlashAttention, SageAttention을 끄거나 어텐션으로 "sdpa"를 선택하세요.</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>프로젝트 자체가 빌드되지 않으면 README에서 옛 카드용 버전을 찾아보세요.</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>프로젝트에서 컴파일이 필요한 부분 빌드</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>소스는 프로젝트에 들어 있습니다. 그 setup.py가 든 폴더를 선택하면 Torchwright가 빌드합니다.</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>프로젝트 폴더에서 setup.py를 검색하세요. submodules, extensions, lib, ops 아래에 있는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>FOLDER 자리에 그 폴더의 전체 경로를 넣고, 내 Python에 다음을 붙여 실행하세요: -m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>Torchwright로 빌드</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright가 x64 컴파일러, CUDA, ninja를 준비하고 빌드에서 내 torch가 보이게 합니다.</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>시작 메뉴에서 "x64 Native Tools Command Prompt"를 여세요.</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>실행하세요: set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>CUDA_HOME과 CUDA_PATH를 툴킷 폴더로 설정하고, 그 bin 폴더를 PATH 맨 앞에 넣으세요.</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>Python의 Scripts 폴더를 PATH에 넣으세요.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>내 Python에 -m pip install --no-build-isolation --no-deps와 패키지 이름을 붙여 실행하세요.</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>주소와 연결 확인</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>다운로드가 실패한 이유를 알아봅니다.</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>오류에 나온 주소를 브라우저에서 여세요. 찾을 수 없으면 주소를 고치고, 로그인을 요구하면 거기서 프로젝트를 다운로드한 뒤 그 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>브라우저에서는 되는데 빌드에서 안 되면 프록시나 VPN을 확인하거나 다른 네트워크를 써 보세요.</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>프로젝트 폴더 확인</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>이 모듈은 프로젝트에 들어 있어야 하는 파일입니다. 같은 이름의 패키지를 설치해도 소용없습니다.</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>프로젝트의 최상위 폴더에서 README에 나온 명령으로 프로그램을 시작하세요.</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>모듈의 폴더가 비어 있거나 없으면 프로젝트를 다시 받으세요. 다른 폴더에서 ADDRESS 자리에 프로젝트 주소를 넣어 실행하세요: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>처음부터 다시 빌드</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>이전 빌드에서 남은 파일 없이 현재 torch용으로 다시 빌드합니다.</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>프로젝트의 build 폴더를 삭제하세요.</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>pip에 --no-build-isolation --no-deps --no-cache-dir --force-reinstall을 붙여 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>torch와 Triton이 보관한 커널 지우기</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>일부 패키지는 처음 쓸 때 스스로 컴파일하고, 업데이트로 쓸모없어진 뒤에도 그 결과를 보관합니다. 지우면 다음에 시작할 때 다시 컴파일합니다.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>ComfyUI 등 이 Python을 쓰는 프로그램을 모두 닫으세요.</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>사용자 폴더의 .triton\cache 폴더와 %LOCALAPPDATA%(Linux에서는 ~/.cache)의 torch_extensions 폴더를 삭제하세요.</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>PyTorch가 자체 CUDA 라이브러리를 쓰게 하기</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>LD_LIBRARY_PATH에 있는 CUDA 폴더가 자체 라이브러리보다 먼저 검색됩니다.</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>터미널에서 실행하세요: unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>파일을 사용하는 프로그램 닫기</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows는 실행 중인 프로그램이 불러온 파일을 교체할 수 없습니다.</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>작업 관리자에서 남아 있는 python.exe를 모두 끝내세요.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>다시 시도하세요.</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>MSVC의 표준 전처리기 사용</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>새 CUDA 헤더에 필요한 /Zc:preprocessor를 전달합니다.</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>실행하세요: set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>Windows의 "small" 매크로 제외</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>WIN32_LEAN_AND_MEAN을 정의해 windows.h가 그 매크로가 든 헤더를 빼도록 합니다.</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>실행하세요: set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>실행하세요: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>수학 상수 켜기</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>이번 빌드에 _USE_MATH_DEFINES를 정의해 컴파일러가 M_PI 같은 이름을 알게 합니다.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>Windows의 min, max 매크로 끄기</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>이번 빌드에 NOMINMAX를 정의합니다.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>USE_CUDA 정의</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>Windows에서 nvcc가 컴파일하지 못하는 코드를 torch의 헤더가 건너뛰게 합니다.</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>패키지가 compiled autograd를 쓸 수 없게 되지만, 이를 쓰는 패키지는 드뭅니다.</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>실행하세요: set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>실행하세요: set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>바로잡힌 메모리 배치 승인</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>이번 빌드에 _ENABLE_EXTENDED_ALIGNED_STORAGE를 정의합니다.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>Windows에서 링크 허용</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>개발자 모드를 켜면 일반 프로그램도 링크를 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>Windows 설정에서 "개발자 모드"를 검색해 켜세요.</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>Windows와 Git에서 긴 경로 허용</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>Python과 Git에 도움이 됩니다. 컴파일러에는 여전히 짧은 폴더가 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>실행하세요: git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>명령 프롬프트를 관리자 권한으로 여세요.</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>실행하세요: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>컴퓨터를 다시 시작한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>Windows의 예비 메모리 늘리기</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>페이징 파일을 키우면 메모리가 부족할 때 Windows가 디스크를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>디스크 공간 32GB</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>필요 없는 프로그램을 닫으세요. 그것만으로 충분할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>Win+R을 누르고 SystemPropertiesPerformance를 입력한 뒤 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>"고급" 탭에서 "변경"을 클릭하고 맨 위의 확인란을 해제하세요.</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>"사용자 지정 크기"를 선택하고 두 칸에 모두 32000을 입력한 뒤 "설정"과 "확인"을 클릭하세요.</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>빠진 서브모듈 가져오기</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>프로젝트가 다른 git 저장소에 두는 라이브러리를 다운로드합니다.</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>프로젝트에 따라 다름</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>ZIP 파일 대신 git clone으로 소스를 받으세요.</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>소스 폴더에서 실행하세요: git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>내 PyTorch에 맞게 미리 빌드된 패키지 설치</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>많은 프로젝트가 PyTorch, CUDA, Python의 조합마다 파일을 제공합니다.</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>실행하세요: python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>프로젝트의 공식 릴리스 페이지에서 이름에 같은 버전이 들어간 .whl 파일을 다운로드하세요.</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>다음 명령으로 설치하세요: pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>그 이름을 차지한 파일 찾기</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>둘 중 하나만 로드할 수 있으므로 다른 하나는 없애거나 이름을 바꿔야 합니다.</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>오류에 직접 만든 파일의 경로가 나오면 그 파일의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>경로가 site-packages 안이고 그 패키지가 필요 없다면 제거하세요.</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>ComfyUI에서는 노드 팩을 업데이트하세요. 그래도 안 되면 로드될 때까지 다른 팩을 하나씩 끄세요.</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>라이브러리의 다른 사본 찾기</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright가 패키지를 읽고 어느 사본이 로드되는지 알려 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>(패키지 이름)</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>실행하세요: torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>그 사본이 다른 프로그램의 것이면 그 폴더를 PATH(Linux에서는 LD_LIBRARY_PATH)에서 빼세요.</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>다른 Python 패키지의 것이면 그 패키지를 업데이트하세요.</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>프로젝트에 적힌 패키지 설치</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>모듈과 그 패키지는 이름이 다를 수 있으니, 짐작하지 말고 프로젝트에 적힌 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>프로젝트나 노드 팩의 README 또는 requirements.txt에서 그 패키지를 찾으세요.</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>먼저 pip의 --dry-run 옵션으로 설치를 시험해 보고, torch가 바뀐다고 나오면 멈추세요. 그런 다음 내 Python의 pip로 설치하세요.</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>그래픽 카드 지원을 넣어 다시 빌드</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>이번 빌드에 FORCE_CUDA=1을 설정합니다. 많은 프로젝트가 이를 CUDA 코드를 포함하라는 지시로 받아들입니다.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>다음 명령으로 패키지를 다시 설치하세요: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>디스크 공간 확보</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>빌드에는 몇 GB가 필요하며, 임시 폴더가 있는 드라이브도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>Torchwright의 저장 공간 페이지에서 이전 빌드를 지우고 휴지통을 비우세요.</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>깨끗한 코드 다시 받기</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>프로젝트를 다시 다운로드합니다. 예전 폴더는 직접 바꾼 내용, 커밋과 함께 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>코드에서 직접 바꾼 내용은 새 사본에 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>프로젝트 주소를 보려면 그 폴더에서 실행하세요: git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>프로그램을 닫고 프로젝트 폴더를 안전한 곳으로 옮기세요.</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>그 폴더가 들어 있던 상위 폴더에서 ADDRESS 자리에 프로젝트 주소를 넣어 실행하세요: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>새 폴더의 이름을 예전 폴더와 같게 바꾸세요. 모델, 설정, 노드 팩, venv 폴더 등 직접 추가한 것을 복사해 오세요.</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>도구 받기</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>이 빌드에 없는 것만 다운로드합니다. 관리자 권한은 필요 없습니다.</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>없다고 표시된 것을 하나씩 설치하세요.</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>구성을 다시 점검하세요.</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>pip에 파일의 전체 경로 지정</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>다운로드한 파일은 아마 다운로드 폴더에 있을 것입니다.</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>파일 탐색기에서 파일을 찾으세요. Shift 키를 누른 채 마우스 오른쪽 버튼으로 클릭하고 "경로로 복사"를 선택하세요.</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>이름 대신 그 경로를 붙여 넣어 같은 명령을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>다른 라이브러리보다 PyTorch를 먼저 불러오기</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>어떤 패키지는 PyTorch가 로드된 뒤에야 라이브러리를 찾습니다. 또 어떤 패키지는 오래된 사본을 가져와 PyTorch가 시작되지 못하게 합니다.</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>시작할 때 쓰는 Python 파일을 여세요.</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>다른 모든 import 위에 "import torch"를 추가하고 저장하세요.</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>소스의 include 한 줄 바꾸기</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>PyTorch에서 실패하는 그 부분은 .cu 파일에 거의 필요 없습니다.</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>로그에서 실패했다고 나온 각 .cu 파일과, 그 파일이 포함하는 프로젝트의 헤더를 여세요.</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>파일에 PYBIND11_MODULE이 없다면 &lt;torch/extension.h&gt;를 &lt;torch/all.h&gt;로 바꾸세요.</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>어떤 파일이 없는지 알아보기</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright가 패키지를 읽고 어떤 파일인지 알려 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>Microsoft Build Tools 설치</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>C++ 컴파일러가 들어 있으며 무료입니다.</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>몇 GB</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>https://aka.ms/vs/17/release/vs_BuildTools.exe 에서 Visual Studio 2022용 Build Tools를 다운로드해 실행하세요.</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>"C++를 사용한 데스크톱 개발"을 선택하고 설치하세요.</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>Visual Studio에 C++ 추가</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>Microsoft 설치 관리자로 C++ 컴파일러와 Windows SDK를 추가합니다.</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>제거는 Microsoft 설치 관리자로만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>"Visual Studio Installer"를 시작하고 "수정"을 클릭하세요.</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>NVIDIA의 cuDNN 라이브러리 추가</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>이 프로젝트에는 CUDA Toolkit 외에 따로 다운로드하는 cuDNN이 필요합니다.</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15분</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>developer.nvidia.com/cudnn에서 내 CUDA 버전용 cuDNN 압축 파일을 다운로드해 압축을 푸세요.</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>bin, include, lib 폴더의 내용을 CUDA Toolkit의 같은 이름 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>Visual Studio에 영어 추가</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>영어 언어 팩이 설치되어 있어야 컴파일러가 영어로 표시할 수 있습니다.</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>Visual Studio Installer를 열고 "수정"을 선택하세요.</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>"언어 팩"에서 "영어"를 선택하고 "수정"을 누르세요.</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>FFmpeg 라이브러리 설치</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>ffmpeg.exe 프로그램만으로는 부족합니다.</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>Windows에서는 이름에 "shared"가 들어간 빌드 중 패키지가 지원하는 버전을 다음 주소에서 받으세요: https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>그 bin 폴더의 DLL 파일을 내 python.exe가 있는 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>Ubuntu나 Debian에서는 다음을 실행하세요: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>프로그램이 기대하는 버전의 {name} 설치</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>프로그램에는 보통 테스트에 쓴 버전이 적혀 있습니다.</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>다른 패키지에 현재 버전이 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>패키지</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>(작동하는 버전)</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>버전은 오류 메시지에서 확인하고, 없으면 프로젝트의 requirements.txt에서 확인하세요.</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>pip install --no-deps로 {package} {version} 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>C++ 컴파일러 설치</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>시스템의 패키지 관리자로 gcc와 g++를 설치합니다.</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>약 250MB</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>Ubuntu나 Debian에서는 다음을 실행하세요: sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>Fedora에서는 다음을 실행하세요: sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>빠진 보조 도구 직접 설치</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>오류에 나온 패키지나 프로그램을 추가합니다.</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>Python 패키지라면 프로젝트의 README나 requirements.txt에서 정확한 이름을 찾아 pip로 설치하세요.</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>프로그램이라면 제작사의 설치 프로그램을 쓰세요. Git은 git-scm.com, CMake는 cmake.org, Rust는 rustup.rs, SWIG는 swig.org에 있습니다.</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>Torchwright나 명령 창을 닫았다가 다시 열고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>Python {needed} 이상 사용</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>Python은 여러 개를 함께 설치할 수 있습니다. 지금 것은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>지금 것은 그대로 두고 python.org에서 그 Python을 설치한 뒤, 그것으로 새 환경을 만드세요: python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>그 환경에 프로젝트를 설치하세요.</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>새 MSVC 도구 집합 추가</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>Microsoft 설치 관리자로 Visual Studio와 도구 집합을 업데이트합니다.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>"Visual Studio Installer"를 시작하고 "업데이트"를 클릭하세요.</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>Visual Studio 2022보다 오래되었다면 그대로 두고 Visual Studio 2022용 Build Tools를 설치하세요.</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>ninja 설치</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>torch가 쓰는 빌드 도구를 이 Python에 추가합니다.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>1MB 미만</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>이전 MSVC 도구 집합 추가</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>Microsoft 설치 관리자로 내 CUDA 툴킷이 지원하는 도구 집합을 추가합니다. 지금 것은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>(맞는 버전)</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>"개별 구성 요소"에서 MSVC x64/x86 빌드 도구 {toolset} 항목을 선택하고 설치하세요.</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>{package} 설치</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>이 Python에 추가합니다. 이미 있는 패키지는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>이름을 확인하세요. 패키지는 어떤 코드든 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>전용 CMake 설치</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>이 빌드 도구를 Torchwright 전용 폴더에 다운로드합니다. 내 Python은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>전용 CUDA 툴킷 설치</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>NVIDIA 툴킷 중 빌드에 필요한 부분을 Torchwright의 전용 폴더에 다운로드합니다. PC의 다른 부분은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>약 1GB 다운로드</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>(내 torch에 맞는 버전)</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>다음 주소에서 CUDA {cudaVersion} 툴킷을 다운로드하세요: https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>드라이버는 빼고 설치하세요.</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>전용 C++ 컴파일러 설치</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>Microsoft의 컴파일러와 Windows SDK를 Torchwright 전용 폴더에 다운로드합니다. 관리자 권한은 필요 없고, Visual Studio는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>전용 ninja 설치</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>{program} 설치 후 PATH에 추가</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>별도의 프로그램이므로 pip로는 설치되지 않습니다.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>제작사 사이트에서 설치하세요. FFmpeg는 ffmpeg.org입니다.</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>그 프로그램이 든 폴더를 PATH에 추가하세요.</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>명령 창과 내 프로그램을 닫았다가 다시 시작하세요.</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>Linux에서 Python 개발용 파일 설치</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>시스템의 패키지 관리자로 Python의 헤더를 설치합니다.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>Ubuntu나 Debian에서는 다음을 실행하세요: sudo apt install python3-dev (다른 Python이라면 python3.12-dev처럼 버전을 지정하세요)</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>Fedora에서는 다음을 실행하세요: sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>빠진 패키지 설치</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>프로젝트가 요구하지만 이 Python에 없는 것을 한 번의 변경으로 모두 추가합니다. 내 torch는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>설치된 패키지를 교체하는 경우, 다른 패키지에 그 현재 버전이 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>내 Python의 pip로 설치하세요. 먼저 --dry-run으로 시험해 보고, torch가 교체된다고 나오면 중단하세요.</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>setuptools 설치</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>내 torch와 맞는 setuptools를 이 Python에 추가합니다.</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>약 1MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>빠진 시스템 라이브러리 설치</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>pip가 아니라 시스템의 패키지 관리자로 설치하는 것입니다.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>해당 파일</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>https://packages.ubuntu.com 에서 {library}이(가) 든 패키지를 검색하세요. libGL.so.1의 경우에는 libgl1입니다.</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>NAME 자리에 그 패키지 이름을 넣어 실행하세요: sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>triton-windows 설치</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>내 torch에 맞는 Windows용 Triton을 추가합니다.</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>약 50MB</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>다음에서 내 torch에 맞는 버전을 찾으세요: https://github.com/woct0rdho/triton-windows</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>Microsoft Visual C++ 런타임 업데이트</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>PyTorch에 필요한 Microsoft 라이브러리의 최신 버전을 설치합니다.</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>약 25MB</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>Microsoft에서 https://aka.ms/vs/17/release/vc_redist.x64.exe 파일을 다운로드하세요.</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>실행한 뒤 "설치"를 선택하세요. "복구"가 표시되면 그것을 선택하세요.</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>Windows SDK 추가</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>Microsoft 설치 관리자로 Windows 자체의 헤더와 라이브러리를 추가합니다.</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>"개별 구성 요소"에서 Windows 11 SDK 하나를 선택하고 설치하세요.</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>OpenCV 하나만 남기기</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV에는 서로 덮어쓰는 패키지가 네 개 있습니다. contrib 패키지에 모든 것이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>OpenMP 라이브러리 사본 하나만 남기기</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>다른 사본은 이름만 바꾸므로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>내 Python 폴더에서 {library} 파일을 검색하세요.</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>torch\lib에 있는 사본은 그대로 두고, 나머지 사본의 이름에는 모두 .old를 붙이세요.</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>그 뒤 프로그램이 시작되지 않으면 이름을 원래대로 되돌리세요.</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>버전 하나는 pip가 고르게 하기</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>패키지 하나가 특정 버전을 요구하지 않게 되면 나머지도 맞는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>이때 pip가 고르는 버전으로는 프로젝트가 테스트되지 않았습니다.</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>메시지에서 서로 다른 버전으로 두 번 나오는 패키지를 찾으세요.</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>requirements.txt나 명령에서 그 패키지 이름 뒤의 버전을 지우세요. torch의 버전은 그대로 두세요.</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>torch, torchvision, torchaudio 함께 설치</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>이 셋은 같은 릴리스, 같은 출처의 한 세트여야 작동합니다.</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>PyTorch 버전이 바뀌면 컴파일된 다른 패키지를 다시 빌드해야 합니다.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>"pip list"를 실행해 torch, torchvision, torchaudio의 버전을 적어 두세요.</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>https://pytorch.org/get-started/previous-versions/ 페이지를 열고 내 torch와 CUDA 버전을 찾으세요.</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>거기 나온 명령을 이 환경의 Python으로 실행하세요.</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation>#로 시작하는 줄을 매크로에서 빼기</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>Microsoft 컴파일러는 매크로의 괄호 안에 이런 줄을 허용하지 않습니다. 파일과 줄은 오류에 나와 있습니다.</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>매크로의 닫는 괄호 앞에서 #로 시작하는 줄을 찾습니다. #pragma는 삭제합니다. #if는 NVIDIA 카드와 Windows용 코드만 남깁니다.</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>다른 복사본을 다른 곳으로 옮기기</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>그 파일은 이 패키지의 것이 아닙니다. 직접 만든 파일이거나 다른 패키지의 파일일 수 있으므로 Torchwright는 건드리지 않습니다.</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>파일이 site-packages에 있으면 다른 곳으로 옮기세요. 이름이 __init__.py이면 그 파일이 든 폴더를 통째로 옮기세요.</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>파일이 직접 만든 폴더에 있으면 site-packages의 .pth 파일에서 그 폴더가 적힌 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>설치된 Visual Studio 지정</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>예전 이름이 명령, 스크립트 또는 변수에 남아 있습니다.</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>예전 이름을 찾으세요. cmake 명령, CMAKE_ARGS, 빌드 스크립트의 -G 뒤나 CMAKE_GENERATOR 변수에 있습니다.</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>사용 중인 버전의 이름으로 바꾸세요: "Visual Studio 16 2019", "Visual Studio 17 2022" 또는 "Visual Studio 18 2026". 마지막 것은 CMake 4.2 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>어느 버전인지 잘 모르겠으면 -G와 그 뒤의 이름, 그리고 CMAKE_GENERATOR 변수를 지우세요. 그러면 CMake가 알아서 선택합니다.</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>환경 하나 더 만들기</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>맞는 torch가 든 새 Python 환경을 만듭니다. 지금 환경은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>약 3GB 다운로드</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>앱의 다른 패키지도 거기에 설치해야 합니다.</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>(맞는 CUDA 빌드)</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>내 Python에 -m venv와 새 폴더 이름을 붙여 실행하세요.</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>https://pytorch.org/get-started/previous-versions/ 에서 torch {version}용 명령을 찾아 새 폴더의 Python으로 실행하세요.</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>torch의 할당자 헤더 패치</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>새 torch 버전처럼 "small" 매개 변수의 이름을 바꿉니다. 이후의 모든 빌드에 도움이 됩니다.</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>torch를 업데이트하면 패치가 사라집니다.</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>torch\include\c10\cuda\CUDACachingAllocator.h를 여세요.</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>파일의 복사본을 만들어 두세요.</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>StreamSegmentSize에서 small 두 곳을 모두 small_로 바꾸세요.</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>torch의 autograd 헤더 패치</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>Windows에서 nvcc가 컴파일하지 못하는 코드를 헤더가 항상 건너뛰게 합니다. 이후의 모든 빌드에 도움이 됩니다.</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>torch\include\torch\csrc\dynamo\compiled_autograd.h를 여세요.</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>packed_type()에서 #if 줄을 다음과 같이 줄이세요: #if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>C++ 표준 선택을 torch에 맡기기</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>소스 복사본에서 프로젝트의 오래된 C++ 표준 지정을 제거합니다.</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>자동 편집은 한 곳을 놓치거나 불필요한 곳을 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>setup.py에서 -std=c++14, /std:c++17 같은 플래그를 제거하세요.</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>GCC의 경고 플래그 제거</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>소스 복사본에서 MSVC가 거부하는 플래그를 제거합니다.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>setup.py에서 -Wno-sign-compare, -Wextra 같은 플래그를 제거하세요.</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>long을 int64_t로 바꾸기</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>소스 복사본에서 정수를 Linux에서처럼 64비트로 만듭니다.</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>C++와 CUDA 파일에서 long 형식을 int64_t로 바꾸세요.</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>MSVC 플래그를 nvcc를 거쳐 전달</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>소스 복사본에서 플래그에 -Xcompiler를 붙여 nvcc가 파일로 오해하지 않게 합니다.</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>setup.py의 nvcc 플래그에서 각 /flag를 -Xcompiler=/flag로 쓰세요.</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>공백 때문에 실패하는 옵션 제거</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>소스 복사본에서 /pathmap을 제거합니다. 없어도 패키지는 똑같이 동작합니다.</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>setup.py에서 /pathmap으로 시작하는 옵션을 모두 제거하세요.</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>Linux 전용 표기 바꾸기</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>소스 복사본에서 GCC만 받아들이는 부분을 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>uint는 unsigned로, __asm__ __volatile__은 asm volatile로, and, or, not은 각각 &amp;&amp;, ||, !로 바꾸세요.</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>CUDA의 현재 이름 사용</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>CUDA에서 제거된 이름을 소스 복사본에서 바꿉니다.</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>cub::Max는 cuda::maximum&lt;&gt;으로, cub::Min은 cuda::minimum&lt;&gt;으로, cub::Sum은 cuda::std::plus&lt;&gt;로 바꾸세요.</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>torch의 현재 이름 사용</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>소스 복사본에서 torch가 제거한 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>AT_CHECK는 TORCH_CHECK로, AT_DISPATCH 안의 .type()은 .scalar_type()으로 바꾸세요.</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>switch 상수를 static으로 만들기</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>소스 복사본의 매크로에서 constexpr을 static constexpr로 바꿉니다.</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>switch 매크로(주로 static_switch.h)에서 constexpr을 static constexpr로 바꾸세요.</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>프로젝트를 Ninja로 빌드</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>소스 복사본에서 Ninja를 켜서 CUDA 파일이 NVIDIA 컴파일러로 전달되게 합니다.</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>setup.py에서 use_ninja=False를 use_ninja=True로 바꾸세요.</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>구형 프로세서용 빌드 설치</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>많은 프로젝트가 이런 빌드를 제공하거나 이전 버전에서 제공했습니다.</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>프로젝트의 릴리스 페이지에서 이름에 "basic"이나 "noavx"가 들어간 파일을 찾거나 이전 버전을 받으세요.</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>FILE 자리에 그 파일의 전체 경로를 넣고, 내 Python에 다음을 붙여 실행하세요: -m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>내 Python에 맞는 wheel 다운로드</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>올바른 파일을 고를 수 있도록 어떤 Python인지 알아봅니다.</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>실행하세요: python --version (포터블 프로그램에서는 그 폴더 안의 python.exe를 쓰세요)</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>이름에 그 버전(Python 3.12라면 cp312)과, Windows라면 win_amd64가 들어간 wheel을 다운로드하세요. 이름은 바꾸지 마세요.</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>같은 Python으로 설치하세요: python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>이전 MKL로 돌아가기</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>conda의 PyTorch에는 Intel MKL 라이브러리가 2024.1 버전에서 없앤 함수가 필요합니다.</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>실행하세요: conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>{package} {version} 설치</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>그 패키지만 작동하는 버전으로 교체합니다. 되돌릴 수 있도록 이전 것은 보관합니다.</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>{packages} 설치</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>이 버전들은 함께 써야만 작동하므로 한 번의 변경으로 교체합니다. 되돌릴 수 있도록 이전 것은 보관합니다.</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>소스 파일을 UTF-8로 읽기</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>이번 빌드에 컴파일러 설정 /utf-8을 추가합니다.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>동시에 컴파일하는 파일 줄이기</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>동시에 실행되는 컴파일러 수를 절반으로 줄여 메모리를 덜 쓰게 합니다.</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>빌드 한 번 더(더 느림)</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>실행하세요: set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>실행하세요: set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>패키지 완전히 제거 후 다시 설치</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>남은 파일은 그냥 다시 설치해서는 없어지지 않으므로 먼저 치워야 합니다.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>site-packages에 남은 것을 다른 곳으로 옮기세요. 그 패키지의 폴더와 .dist-info 폴더, 그리고 ~로 시작하는 폴더입니다.</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>패키지 다시 설치</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>빠졌거나 뒤섞인 파일을 교체합니다. 내 torch는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>설치할 때 쓴 명령에 다음을 붙여 다시 실행하세요: --force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>남은 파일 없이 torch 다시 설치</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>이전 torch의 파일이 남아 현재 torch가 로드되지 못하게 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>"pip list"를 실행해 torch의 버전을 적어 두세요.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>site-packages에 torch라는 폴더가 남아 있으면 삭제하세요.</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>환경 다시 만들기</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>환경은 옮길 수 없으며, 만들 때 쓴 Python이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>프로젝트에 적힌 버전의 Python을 python.org에서 설치하세요. 이때 "Add python.exe to PATH"를 체크하세요.</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>프로젝트의 venv 폴더 이름을 바꾸고, PYTHONHOME 변수가 설정되어 있으면 제거하세요.</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>프로젝트의 설치 프로그램이나 시작 파일을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>잘못된 {name} 제거</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>필요한 프로젝트가 그 이름을 쓸 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>내 프로그램의 README에 나온 주소나 wheel로 올바른 것을 설치하세요.</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>import 한 줄 고치기</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>함수는 다른 이름으로 여전히 있습니다.</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>오류에 마지막으로 나온 파일을 텍스트 편집기로 여세요.</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>"torchvision.transforms.functional_tensor"를 "torchvision.transforms.functional"로 바꾸고 파일을 저장하세요.</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>새 잠금 파일 만들기</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>프로젝트의 설치 프로그램이 패키지를 다시 고르게 합니다.</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>프로젝트 폴더에서 uv.lock, poetry.lock 또는 Pipfile.lock의 이름에 .old를 붙이세요.</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>uv.lock이면 다음을 실행하세요: uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>poetry.lock이면 다음을 실행하세요: poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>Pipfile.lock이면 다음을 실행하세요: pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>새 명령 창에서 시작</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>Visual Studio의 시작 스크립트가 실패하는 흔한 원인을 없앱니다.</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>명령 창을 닫고 시작 메뉴에서 "x64 Native Tools Command Prompt"를 새로 여세요. 그 안에서 vcvars를 다시 실행하지 마세요.</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>그래도 실패하면 시작 메뉴에서 "환경 변수 편집"을 검색해 Path를 여세요. 중복되거나 더 이상 없는 항목과 따옴표를 모두 지우세요.</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>그래도 실패하면 Visual Studio Installer를 열고 "자세히", "복구"를 차례로 선택한 뒤 컴퓨터를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>PyTorch가 요구하는 패키지 다시 설치</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip가 PyTorch는 그대로 두고 보조 패키지를 맞는 버전으로 되돌립니다.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>torch 교체</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>맞는 CUDA 빌드의 torch를 torchvision, torchaudio와 함께 설치합니다. 되돌릴 수 있도록 이전 것은 보관합니다.</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>이 Python의 컴파일된 확장을 모두 다시 빌드해야 합니다.</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>다음 명령으로 현재 버전을 적어 두세요: -m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>https://pytorch.org/get-started/previous-versions/ 에서 torch {version}용 명령을 찾아 내 Python으로 실행하세요.</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>컴파일러가 실제 C++ 버전을 보고하게 하기</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>이번 빌드에 컴파일러 설정 /Zc:__cplusplus를 추가합니다.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>빌드하는 명령 프롬프트에서 입력하세요: set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>실패한 명령만 다시 실행</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>실패한 명령만 실행해 그 메시지와 종료 코드를 확인합니다.</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>로그에서 실패했다고 나온 컴파일러 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>실행하세요: echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>출력 전체를 Torchwright에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>torch의 ninja 명령 복원</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>ninja가 아무것도 컴파일하지 못하게 만든 torch 편집을 되돌립니다.</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>torch\utils\cpp_extension.py를 여세요.</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>command = ['ninja', '--version']을 command = ['ninja', '-v']로 되돌리세요.</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>이전 torch로 돌아가기</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>확장을 빌드할 때 쓴 torch를 되살립니다.</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>새 torch가 필요한 패키지는 작동하지 않게 됩니다.</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>(이전 버전)</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>Microsoft의 Build Tools 설치 관리자 시작</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>공식 설치 관리자를 다운로드하고 Microsoft의 서명을 확인한 뒤, C++ 컴파일러와 Windows SDK 설치를 요청합니다.</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>올바른 GPU 아키텍처용으로 빌드</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>내 GPU, torch, CUDA 툴킷이 모두 지원하는 대상으로만 빌드합니다.</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>(내 GPU의 Compute Capability, 예: 8.6)</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>실행하세요: set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>(내 GPU의 Compute Capability에서 점을 뺀 값, 예: 86)</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>다음을 cmake 명령에(pip를 쓸 때는 CMAKE_ARGS 변수에) 추가하세요: -DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>경로가 짧은 폴더에서 빌드</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>경로가 짧고 공백이나 특수 문자가 없는 폴더에서 빌드합니다.</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>소스를 C:\b처럼 경로가 짧은 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>C:\t를 만들고 다음을 실행하세요: set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>Linux 전용 패키지 빼기</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>많은 프로젝트가 이런 패키지를 목록에 넣지만 없어도 실행됩니다.</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>프로젝트의 requirements.txt를 텍스트 편집기로 여세요.</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>그 패키지가 적힌 줄의 맨 앞에 #을 넣고 저장하세요.</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>다시 설치하세요. 그 뒤 프로그램이 그 패키지를 요구하면 Linux나 WSL이 필요합니다.</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>프로젝트 폴더에서 실행</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>main.py 같은 상대 경로는 명령을 실행한 폴더에서 찾습니다.</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>README에 나온 폴더로 cd 명령을 써서 이동한 뒤, 파일이 거기 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>시작 파일에 경로를 설정했다면 고치거나 지우세요. 그런 다음 명령을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>프로그램을 전용 Python으로 시작</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>필요한 패키지가 프로그램에 딸려 온 Python에 이미 설치되어 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>run.bat 같은 시작 파일이 있으면 그것을 쓰세요.</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>그런 파일이 없고 venv 폴더가 있으면 먼저 프로그램 폴더에서 실행하세요: venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>conda를 쓴다면 NAME 자리에 그 환경 이름을 넣어 먼저 실행하세요: conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>다른 CUDA 툴킷 사용</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>설치된 툴킷 중 내 torch와 컴파일러에 맞는 다른 것으로 빌드합니다.</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>다른 MSVC 도구 집합 사용</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>설치된 도구 집합 중 내 CUDA 툴킷이 지원하는 다른 것으로 빌드합니다.</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>새 프롬프트에서 vcvarsall.bat x64 -vcvars_ver= 뒤에 도구 집합의 버전을 붙여 실행하세요.</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>패키지의 다른 버전 빌드</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>내 torch에 맞는 버전의 소스를 빌드합니다.</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>(내 torch에 맞는 태그)</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>소스 폴더에서 실행하세요: git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>ComfyUI와 노드 팩 업데이트</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>최신 버전끼리는 보통 서로 맞습니다.</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>ComfyUI를 업데이트하세요. 포터블 버전에서는 update 폴더를 열고 다음 파일을 두 번 클릭하세요: update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>Manager에서 노드 팩을 업데이트하고 ComfyUI를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>NVIDIA 드라이버 업데이트</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>새 드라이버에서도 이전 CUDA 버전용으로 빌드된 프로그램이 실행됩니다.</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>https://www.nvidia.com/drivers 에서 내 GPU용 드라이버를 다운로드해 설치하세요.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>컴퓨터를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>{name} 업데이트</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>새 버전에서는 보통 해결되어 있습니다.</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>다음 명령에 먼저 --dry-run을 붙여 시험해 보고, torch가 바뀐다고 나오면 멈추세요.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>내 Python에 다음을 붙여 실행하세요: -m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>더 새로운 시스템 라이브러리 사용</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>이 패키지는 지금 실행 중인 것보다 새로운 Linux에서 빌드되었습니다.</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>이름이 GLIBC_로 시작하면 패키지의 이전 버전을 설치하거나 이 컴퓨터에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>그렇지 않으면 conda 환경에서 다음을 실행하세요: conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>CUDA 12로 빌드</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>CUDA 12에는 이 이름들이 아직 있습니다. CUDA 12용으로 만든 torch가 필요합니다.</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>"패키지 빌드"에서 "다른 torch 사용"을 열고 이름이 cu126, cu128 또는 cu129로 끝나는 것을 설치하세요.</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>컴파일러 메시지를 영어로 표시</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>컴파일러 메시지를 영어로 요청하고, 번역된 메시지에서 실패하는 PyTorch의 검사를 건너뜁니다.</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>명령 창에서 실행하세요: set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>실행하세요: set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>소스의 올림·내림·반올림 함수 이름 바꾸기</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>floor는 floorf로, ceil은 ceilf로, round는 roundf로 바꾸세요.</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>완전한 Python 사용</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>이 모듈은 Python 자체의 일부이지만 포터블이나 최소 구성 Python에는 빠져 있습니다. pip로는 추가할 수 없습니다.</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>Windows에서는 python.org의 Python을 모든 옵션을 체크해 설치한 뒤 쓰세요.</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>Linux에서는 시스템의 패키지 관리자로 추가하세요(예: python3-tk, python3-venv).</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>더 새로운 C++ 컴파일러 사용</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>지금 gcc는 그대로 두고 더 새로운 gcc를 설치합니다.</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>내 CUDA Toolkit이 허용하는 버전을 설치하세요. Ubuntu나 Debian에서 버전 11을 설치하려면 다음을 실행하세요: sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>같은 터미널에서 실행하세요: export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>그 터미널에서 빌드를 시작하세요.</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>Visual Studio 대신 Ninja로 빌드</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>CMake가 Ninja를 쓰게 합니다. Ninja에는 Visual Studio 안의 CUDA 파일이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>실행하세요: set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>이전 C++ 컴파일러 사용</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>지금 것을 그대로 두고 이전 gcc를 설치합니다. 쓸 수 있는 가장 새 버전은 오류 메시지에 나와 있습니다.</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>그 버전을 설치하세요. Ubuntu나 Debian에서 버전 12라면 다음을 실행하세요: sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>같은 터미널에서 실행하세요: export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>이름이 단순한 폴더로 옮기기</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>Python 자체의 경로에 공백이나 특수 문자가 있을 때 사용하세요.</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>C:\AI처럼 공백 없이 영문 A~Z만 쓴 폴더를 만드세요.</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>포터블 Python을 그리로 옮기거나 거기에 새 환경을 만드세요.</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>그 Python으로 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>프로젝트가 지정한 버전 사용</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>오래된 프로젝트는 당시의 Python에서만 작동하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>프로젝트의 README에서 Python 버전과 PyTorch 설치 명령을 찾으세요.</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>pip에 PyTorch 다운로드 사이트 알려 주기</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>pip는 알려 주지 않으면 그곳을 찾아보지 않습니다.</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>pip 명령에 다음을 붙여 다시 실행하세요: --extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>CUDA Toolkit의 자체 CUB 사용</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>CUDA 11 이상에는 맞는 버전이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>CUB_HOME 변수가 설정되어 있으면 제거하세요.</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>다른 cub 폴더를 툴킷에 복사했다면 원본을 되돌려 놓거나 툴킷을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>Python이 파일을 UTF-8로 읽게 하기</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>이번 빌드에 Python의 UTF-8 모드를 켭니다.</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>명령 창에서 실행하세요: set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>빌드하면 PC가 멈춥니다</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>모든 것이 느려지거나 빌드가 멈춘 것처럼 보입니다.</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>디스크에 여유 공간이 있습니다.</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>이 PC는 코어 {cores}개에 메모리가 {memory}GB입니다. 그냥 두면 빌드는 모든 코어에서 컴파일러를 실행하며, 각각 4GB 이상을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>어떤 증상인가요?</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>PC 전체가 느려지거나 응답하지 않습니다</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>PC는 괜찮은데 빌드가 오랫동안 아무것도 출력하지 않습니다</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>동시에 실행되는 컴파일러가 너무 많아 메모리를 다 쓰는 것 같습니다.</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>빌드는 아마 아직 진행 중입니다. pip는 출력을 숨기고, 큰 패키지는 몇 시간이 걸립니다. Torchwright로 빌드하면 끝난 파일 수와 남은 시간이 표시됩니다.</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>DLL load failed</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>패키지는 설치되어 있지만 임포트에 실패합니다.</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>Torchwright로 빌드한 패키지 중 PyTorch 변경으로 작동하지 않게 된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python, PyTorch, 그래픽 드라이버가 서로 맞습니다.</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>이 Python의 컴파일된 확장은 임포트됩니다.</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>“DLL load failed” 뒤에 어떤 말이 나오나요?</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>지정된 프로시저를 찾을 수 없습니다(The specified procedure could not be found)</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>지정된 모듈을 찾을 수 없습니다(The specified module could not be found)</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>DLL 초기화 루틴을 실행할 수 없습니다(A DLL initialization routine failed)</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>다른 내용이거나 잘 모르겠습니다</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>패키지가 다른 PyTorch 버전용으로 빌드된 것 같습니다.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>패키지에 필요한 라이브러리가 없습니다.</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>라이브러리를 찾았지만 시작하지 못했습니다.</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>오류 텍스트가 아직 남아 있나요?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Paste everything that the console printed, from your command to the end. Torchwright finds the cause in it.</source>
        <translation>입력한 명령부터 끝까지 콘솔에 출력된 내용을 모두 붙여넣으세요. Torchwright가 그 안에서 원인을 찾습니다.</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright가 원인을 찾지 못했습니다. 보고서를 내보내 패키지 개발자에게 전달하세요. 그쪽에서 물어볼 정보가 들어 있습니다.</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>No kernel image is available</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>패키지가 임포트되지만 그래픽 카드를 쓰자마자 실패합니다.</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>특정 패키지나 노드에서만 그런가요?</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>아니요, 그래픽 카드를 쓰는 모든 것에서 그렇습니다</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>컴파일된 패키지에는 빌드 대상 카드용 코드만 들어 있습니다.</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>설치가 안 됩니다</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip가 오류로 멈추거나, 끝난 뒤에도 패키지가 없습니다.</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>컴파일러, CUDA 툴킷, 빌드 도구가 이 PyTorch에 맞습니다.</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>설치가 어떻게 끝나나요?</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>긴 오류 메시지가 나옵니다</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>성공했다고 나오지만 앱이 패키지를 찾지 못합니다</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>“is not a supported wheel on this platform”이라고 나옵니다</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>“액세스가 거부되었습니다”(Access is denied)라고 나옵니다</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>그 밖의 경우</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>pip가 앱이 쓰는 것과 다른 Python에 설치한 것 같습니다. Torchwright로 빌드하면서 앱의 Python을 선택하세요.</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>그 wheel은 다른 Python이나 시스템용입니다.</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>실행 중인 프로그램이 패키지의 파일을 쓰고 있는 것 같습니다.</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>어제까지는 됐습니다</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>업데이트 후에 무언가 작동하지 않습니다.</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>안 되기 직전에 무엇이 바뀌었나요?</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>앱을 업데이트했거나 노드나 패키지를 추가했습니다</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>그래픽 카드를 바꿨습니다</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>오류에 NumPy가 나오나요?</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>업데이트로 이전 패키지와 맞지 않는 NumPy가 설치된 것 같습니다.</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>이 모듈은 ComfyUI의 일부입니다. 코드를 ComfyUI 안에서 실행하세요.</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>프로젝트 자체 목록에 CUDA가 지원을 중단한 아키텍처가 있어, 이번 빌드의 GPU 아키텍처로 대체합니다.</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>CHECK_EQ 등의 이름을 PyTorch의 현재 이름(TORCH_CHECK_EQ 등)으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>이 PC에 해당 GPU가 없어도 setup.py가 선택한 GPU 아키텍처용으로 빌드하게 합니다.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>프로젝트에 고정된 C++ 표준을 이 torch에 필요한 C++17로 올립니다.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>프로젝트에 고정된 C++ 표준을 이 torch에 필요한 C++20으로 올립니다.</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>setup.py에서 GCC만 아는 설정을 제거합니다.</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>Python 3.12에서 제거된 imp 모듈을 setup.py에서 다른 것으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>컴파일러가 다른 폴더에서 실행되므로 프로젝트의 include 폴더를 상대 경로에서 절대 경로로 바꿉니다.</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>프로젝트가 이전 C++ 라이브러리를 요구하는 경우, 이 torch와 같은 C++ 라이브러리용으로 컴파일합니다.</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>long을 int64_t로 바꿉니다. 프로젝트가 64비트 텐서를 long으로 읽는데, Windows에서 long은 32비트이기 때문입니다.</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>TH와 THC의 행렬 곱을 현재 방식으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>PyTorch가 옮긴 헤더와 표준 라이브러리에 넘긴 이름에 맞게 고칩니다.</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>switch 매크로의 람다 안에서 MSVC가 컴파일하지 못하는 부분을 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>GCC는 알아서 변환하지만 MSVC는 거부하는 숫자를 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>GCC는 받아들이지만 MSVC는 받아들이지 않는 표기를 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>2017년 전에 나온 GPU용으로만 컴파일되는 커널 코드를 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>setup.py가 torch를 사용하는 방식을 현재에 맞게 고칩니다.</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>setuptools에서 없어진 pkg_resources를 setup.py에서 다른 것으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>CUDA 13이 CUB와 Thrust에서 제거한 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>CUDA에서 제거된 함수와 필드를 바꿉니다.</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>THC, AT_CHECK, .type() 등 PyTorch에서 제거되었거나 더 이상 권장되지 않는 것을 바꿉니다.</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>CUDA 13.2가 요구하는 대로 CUB의 제자리 스캔에 입력과 출력을 모두 지정합니다.</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>새 컴파일러가 더 이상 함께 불러오지 않는 표준 헤더를 포함합니다.</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>Thrust의 다른 헤더가 더 이상 함께 불러오지 않는 Thrust 헤더를 포함합니다.</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>여러 파일을 동시에 컴파일하는 Ninja를 켭니다.</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>모델을 4비트나 8비트로 불러오고 학습합니다. 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>Mamba 등의 언어 모델에 쓰이는 빠른 합성곱입니다.</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>GPU에서 메시를 정리하고 단순화하고 UV를 펼칩니다. TRELLIS.2에 필요합니다.</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>프레임 보간 등에 쓰이는 GPU용 NumPy입니다. 내 torch의 CUDA에 맞는 wheel을 쓰며, 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>Hunyuan3D가 텍스처에 쓰는 래스터라이저입니다.</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>큰 모델을 더 적은 메모리로 학습하고, XTTS 같은 음성 프로그램을 빠르게 합니다.</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>Adam 옵티마이저 두 가지와 트랜스포머 추론을 컴파일합니다. 나머지 부분은 프로그램이 처음 사용할 때 DeepSpeed가 컴파일합니다.</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>Windows에서 DeepSpeed를 설치하려면 Git이 설치되어 있어야 합니다.</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>원본 가우시안 스플래팅 코드의 래스터라이저입니다.</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>gaussian-splatting이 쓰는 버전입니다. 다른 프로젝트라면 그 프로젝트에 딸린 폴더를 빌드하세요.</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>3D 생성기 TRELLIS의 래디언스 필드를 그립니다.</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>3D 거리 필드를 메시로 바꿉니다. TripoSG 같은 생성기에 쓰입니다.</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>H100 카드용으로 만든 빠른 어텐션입니다. RTX 30과 40에서도 실행됩니다. 빌드가 매우 오래 걸립니다.</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3은 H100 카드에서 제 속도를 냅니다. 이 GPU에서는 프로그램이 버전 3을 요구하지 않는 한 flash-attn을 사용하세요.</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>이 CUDA에서는 프로젝트가 NVIDIA에서 다른 컴파일러를 홈 폴더의 .flashattn에 다운로드합니다. CUDA 12.8이나 13에서는 다운로드하지 않습니다.</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>언어 모델용의 빠르고 정확한 어텐션입니다. 빌드가 매우 오래 걸립니다.</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>이 torch에는 C++20이 필요하므로 프로젝트에 고정된 C++17 지정을 제거합니다.</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>Triton으로 작성된 희소 합성곱입니다. TRELLIS.2에 필요합니다.</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>빌드할 때 튜닝 결과를 홈 폴더의 .flex_gemm에 저장합니다. 되돌려도 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>미리 빌드된 wheel을 쓰더라도 Triton을 실행하려면 Python의 include 폴더와 libs 폴더가 필요합니다.</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>가우시안 스플래팅에 쓰이는 빠른 이미지 유사도 계산입니다.</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>Nerfstudio 프로젝트의 가우시안 스플래팅 커널입니다.</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>처음 쓸 때 스스로 컴파일하는 딥러닝 프레임워크입니다.</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Jittor에는 numpy 1이 필요하므로 전용 환경을 마련하세요.</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>설치 후 테스트 등에서 처음 임포트될 때, Jittor는 인증서를 검사하지 않고 자체 컴파일러와 CUDA를 다운로드합니다.</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>처음 임포트될 때 Jittor는 자체 라이브러리를 다운로드하고 스스로 컴파일합니다. CUDA 13에서는 이 과정이 실패합니다.</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>이후 버전은 MSVC로 컴파일할 수 없어 Jittor 1.3.8.5를 사용합니다.</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>NVIDIA의 3D 딥러닝 라이브러리입니다.</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>GGUF 언어 모델을 Python에서 GPU로 실행합니다.</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>실행하려면 CUDA 라이브러리가 필요합니다. 설치된 툴킷의 라이브러리나, 프로그램이 먼저 임포트한 torch(CUDA 주 버전이 같아야 함)의 라이브러리를 찾아 씁니다.</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>일부 언어·오디오 모델이 어텐션 대신 쓰는 상태 공간 레이어입니다.</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>이 버전에는 Mamba와 Mamba-2가 들어 있습니다. 둘 다 causal-conv1d를 설치하면 더 빨라집니다.</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>이 프로젝트가 쓰는 수학 상수를 켭니다.</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>Hunyuan3D 텍스처의 빈 곳을 더 빠르게 채웁니다. CUDA는 필요 없습니다.</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D는 이 모듈을 자체 differentiable_renderer 폴더에서만 찾습니다. 그 폴더를 선택하고 제자리에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>각 픽셀의 이웃을 대상으로 하는 이미지·동영상 모델용 어텐션입니다. 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>맞는 wheel이 없으면 Torchwright에 저장소 URL을 입력해 컴파일해 보세요.</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>FLUX, Qwen-Image 등의 이미지 모델을 훨씬 적은 GPU 메모리로 4비트로 실행합니다.</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>이 GPU에서는 Nunchaku의 FP4 모델을 사용하세요. INT4 모델은 이전 카드용입니다.</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>많은 3D 생성기가 쓰는 NVIDIA의 미분 가능 렌더러입니다.</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>TRELLIS.2의 미리 보기에 조명과 음영을 입힙니다.</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>조명에는 nvdiffrast가 필요합니다. 이것도 Torchwright로 설치하세요.</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>메시와 TRELLIS.2의 복셀을 서로 변환합니다.</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>O-Voxel은 OpenCV, cumesh, flex-gemm, nvdiffrast가 없으면 불러올 수 없습니다. 뒤의 세 개를 먼저 Torchwright로 설치하세요. pip의 cumesh는 다른 프로젝트입니다.</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>얼굴, 포즈, 배경 모델을 실행합니다. 내 torch의 CUDA에 맞는 릴리스를 쓰며, 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>많은 3D 네트워크에 쓰이는 포인트 클라우드 샘플링과 그룹화입니다.</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>배포판이 지원하지 않는 GPU나 CUDA 버전을 위한 PyTorch 본체입니다. 몇 시간이 걸립니다.</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>새 환경에서 빌드한 뒤 모든 확장을 다시 빌드하세요. cuDNN과 MKL을 먼저 설치하지 않으면 느리게 작동합니다.</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9가 PyTorch의 파일 하나에서 비정상 종료되므로 segment_reduce를 제외합니다.</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>Meta의 3D 딥러닝 라이브러리입니다.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>"small"이라는 Windows 매크로가 CUDA의 헤더를 깨뜨리지 않게 합니다.</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>ComfyUI 등의 이미지·동영상 모델을 위한 더 빠른 어텐션입니다.</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>이 GPU에서 SageAttention은 Triton만으로 실행되며 triton-windows 3.2가 필요합니다.</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>Python 폴더 이름에 공백이 있으면 실패하는 프로젝트의 컴파일러 옵션을 제거합니다.</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>ComfyUI는 --use-sage-attention을 붙여 시작하세요. Wan이나 Qwen-Image의 결과가 검게 나오면 KJNodes에서 sageattn_qk_int8_pv_fp16_cuda를 선택하세요.</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>RTX 50 카드용 4비트 어텐션입니다. 실험 단계입니다.</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>Windows에서는 빌드가 되어도 "misaligned address" 오류로 실패할 수 있습니다. 해당하는지는 GPU 테스트로 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>가우시안 스플래팅을 시작할 때 각 점의 최근접 이웃을 찾습니다.</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>이 프로젝트의 이전 복사본에 빠져 있는 float.h를 포함합니다.</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>동영상 모델을 빠르게 하는 희소 어텐션입니다. RadialAttention에 필요합니다.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>포인트 클라우드와 TRELLIS 같은 3D 생성기용 희소 합성곱입니다. 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>NeRF 도구가 쓰는 작고 빠른 신경망과 해시 그리드입니다.</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>그래프와 포인트 클라우드용 이웃 탐색과 샘플링입니다(PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>더 빠른 반정밀도 선형 레이어입니다(cublas_ops).</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>그래프 네트워크용으로 값의 그룹별 합계와 최댓값을 구합니다(PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>PyTorch 안에서 모델을 8비트나 4비트로 줄입니다. 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>Windows에서 torchao는 자체 커널이 없으며 torch와 Triton의 커널을 사용합니다.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>MIT에서 만든 포인트 클라우드용 희소 합성곱입니다. 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>PyTorch용 이미지 연산자와 모델입니다.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>이 PC에서 컴파일한 torchvision은 JPEG 이미지를 GPU에서 디코딩할 수 없습니다. Windows가 필요한 라이브러리를 찾지 못해 모든 이미지 함수가 실패하게 되기 때문입니다.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>이 PC에서 컴파일하면 해당 라이브러리가 설치되어 있지 않아 torchvision.io에서 다음 이미지 디코더가 빠집니다: {missingFeatures}. 대부분의 프로그램은 Pillow로 이미지를 읽으므로 이 디코더가 필요 없습니다.</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>SageAttention과 torch.compile에 필요한 GPU 컴파일러입니다. 빌드는 하지 않습니다.</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>Linux에서는 Triton이 torch에 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>3D 생성기 TRELLIS용으로 복셀을 정렬합니다.</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>메모리를 아끼는 어텐션 등 트랜스포머용 구성 요소입니다.</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Python 패키지. 비워 두면 pip 자체 설정을 따릅니다.</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch와 함께 쓰이는 패키지.</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>미리 빌드된 wheel과 소스 압축 파일. 미러 주소가 GitHub 주소 앞에 붙습니다.</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>미리 빌드된 wheel 일부.</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>{cudaSwitch}을(를) 설정해 프로젝트가 그래픽 카드용 코드를 빼지 않게 합니다.</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>{cudaOption}을(를) 설정해 프로젝트가 그래픽 카드용 코드를 빼지 않게 합니다.</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>{errorSwitch}을(를) 설정해 프로젝트가 컴파일 실패를 숨기지 않게 합니다.</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>{buildSwitch}을(를) 설정해 프로젝트가 스스로 wheel을 다운로드하지 않고 코드를 컴파일하게 합니다.</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>이 프로젝트의 setup.py는 스스로 wheel을 다운로드할 수 있습니다. Torchwright는 그 결과도 다른 wheel과 똑같이 테스트합니다.</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>torch 헤더 중 Windows에서 nvcc가 컴파일하지 못하는 부분을 건너뜁니다.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>"small"이라는 Windows 매크로가 torch의 헤더를 깨뜨리지 않게 합니다.</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>이 CUDA 버전에 필요한 새 MSVC 전처리기를 켭니다.</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>파일을 고치거나 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>%1의 중첩이 너무 깊습니다.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1은(는) 올바른 JSON이 아닙니다: %2.</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>%1에는 JSON 객체가 들어 있어야 합니다.</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>따옴표로 묶은 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>값이 없습니다</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>정수여야 합니다</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>숫자여야 합니다</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>텍스트 목록이어야 합니다</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>객체여야 합니다</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>객체 목록이어야 합니다</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>%1의 "%2" 필드는 %3.</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>알 수 없는 항목입니다</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>이 패키지는 미리 빌드된 wheel로만 제공되는데, 구할 수 없었습니다.</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>이전 빌드 %1의 wheel을 사용했습니다.</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>%1에 setup.py나 pyproject.toml이 없어 빌드할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>둘 중 하나가 들어 있는 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>새 패키지가 테스트에 실패했지만 아직 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>실패한 명령만 따로 실행하는 중</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>wheel은 빌드되었지만 CUDA 커널이 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>%1 %2 설치</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>이 패키지는 %1을(를) 요구합니다. 현재 설치된 torch용으로 빌드되었으며, 그 torch는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>지난 시도의 wheel은 다른 패키지만 부족했으므로 다시 컴파일하지 않습니다.</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>빌드는 사용 중인 torch를 교체하지 않습니다. 이 wheel은 새 환경에 설치하세요.</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>미리 빌드된 wheel이 테스트에 실패하여 소스에서 패키지를 빌드합니다.</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>다른 버전을 선택하거나 프로젝트의 git URL을 입력하세요.</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>인덱스에 이 버전의 컴파일할 소스도, 쓸 수 있는 wheel도 없습니다.</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>주소를 확인하거나, wheel을 다운로드해 그 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>%2에서 게시한 %1 파일을 사용했습니다.</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>선택한 Python이 없습니다.</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>앱을 실행하는 python.exe를 선택하세요.</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>그 빌드는 아직 실행 중입니다.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>끝날 때까지 기다리거나 먼저 취소하세요.</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>%1 수정으로 빌드를 계속하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>프로젝트가 nvcc에 %1을(를) 요구하는 곳에 대신 %2을(를) 전달했습니다.</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>지금은 더 이상 요청을 받지 않습니다.</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>한 시간 뒤에 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>%1의 응답을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>주소, 연결, 프록시를 확인하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>%1에 %2 브랜치, 태그 또는 커밋이 없습니다.</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>다른 버전을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1은(는) 소스 폴더 밖에 있습니다.</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>대신 빌드해서 설치하세요.</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>빌드에서 컴파일된 파일이 만들어지지 않아 배치할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>패키지 압축을 푸는 중</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>%1의 컴파일된 파일을 %2에 배치</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>아키텍처가 %1인 GPU용 코드는 없고 %2용 코드만 들어 있습니다.</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>다음 파일에는 다른 GPU용 코드만 들어 있습니다: %1.</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>임시 폴더에 %1의 압축을 풀 공간이 없습니다.</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>디스크 공간을 확보한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1은(는) wheel이 아니거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>다시 다운로드하세요.</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>"%1"은(는) 파일도 아니고, 이 Python의 모듈이나 패키지도 아닙니다.</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>.whl, .pyd, .dll, .so 파일이나 프로그램이 import하는 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>%1에 %2 심볼이 필요하지만 어느 라이브러리에도 없습니다.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>%1에 %2 파일이 필요하지만 검색되는 어느 폴더에도 없습니다.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>%1에 필요한 %2 파일이 손상되었거나, 잠겨 있거나, 다른 프로세서용입니다.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>%1에 %2 심볼이 필요하지만 %3에는 없습니다.</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>그 사본이 로드되는 것은 그 폴더가 %1에 있기 때문입니다.</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>%1 파일이라면 맞지만, 검색이 거기까지 가지 않습니다.</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>%1은(는) 다른 Python이나 시스템용입니다(%2).</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>%1 파일이 손상되었거나 다른 시스템 또는 프로세서용입니다.</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>다음 파일은 로드되지 않지만, 없어도 패키지는 아마 작동할 것입니다: %1.</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>패키지는 임포트되지만 그 안의 %1 파일은 여기서 불러올 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>wheel에는 패키지 외에 %1도 들어 있습니다. 그중에는 단독으로 임포트되지 않는 것이 있습니다: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>컴파일된 코드는 불러올 수 있습니다. 패키지의 Python 코드가 내 torch에 없는 이름을 %1에서 사용합니다: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>컴파일된 코드는 불러올 수 있습니다. 실패하는 것은 Python 코드이며 위치는 %1입니다: %2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 임포트 중</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>GPU에서 테스트하는 중</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>이 도구들은 이전에 테스트 컴파일을 통과했습니다.</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>컴파일된 파일은 %1에 있습니다. 아무것도 설치하지 않았습니다.</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>파일은 불러올 수 있지만 이를 쓰는 Python 코드가 실패합니다: %1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>그 위치에서 불러올 수 있습니다. GPU에서는 테스트하지 않았습니다.</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>wheel이 준비되었습니다. 설치와 테스트는 하지 않았습니다.</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>wheel을 만들었습니다. 설치나 테스트는 하지 않았습니다.</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>설치했고 GPU 테스트도 통과했습니다.</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>설치했습니다. 임포트는 되지만 GPU에서는 테스트하지 않았습니다.</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>아직 필요한 것: %1.</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>빌드가 끝나기 전에 Torchwright가 종료되었습니다.</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>새 패키지가 아직 설치되어 있으며 테스트되지 않았을 수 있습니다. 설치를 취소하려면 %1 변경을 되돌리세요.</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>새 패키지가 아직 테스트를 통과하지 않은 상태여서 설치를 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>이 PC를 살펴보는 중</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>수정을 적용하는 중</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>계획 중</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>미리 빌드된 wheel을 찾는 중</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>소스를 가져오는 중</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>테스트 컴파일</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>컴파일 중</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>설치 중</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>테스트 중</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>시작 불가</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>중단됨</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>빌드가 실행 중입니다.</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>아직 이 PC에서는 빌드할 수 없습니다. 아무것도 컴파일하지 않았습니다.</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>빌드가 취소되었습니다. 설치된 패키지는 그대로입니다.</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>빌드에 실패했습니다. 설치된 패키지는 그대로입니다.</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>아직 빌드가 없습니다.</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>먼저 패키지를 빌드하거나 로그를 선택하세요.</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>%1 빌드는 없습니다.</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>빌드 목록은 기록에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 항목이 더 이상 없습니다.</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>원래 자리에 돌려놓거나 패키지를 다시 선택하세요.</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>%1 레시피가 없거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>패키지</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>컴파일러</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 툴킷</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU 아키텍처</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>실제 명령</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>수정이 필요한 사항</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>게시자</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>계획이 검토했을 때와 달라졌습니다. 달라진 부분: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>아무것도 변경하지 않았습니다. 뒤로 돌아가 새 계획을 검토하세요.</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>%1을(를) 임포트하지만 요구 사항에는 적혀 있지 않습니다.</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>서브모듈 %1은(는) git으로만 %2에서 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>https://git-scm.com 에서 설치하거나, 소스를 다운로드한 뒤 그 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 다운로드 중</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>%1 빌드는 소스를 바꾸지 않았으므로 패치가 없습니다.</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>미리 빌드된 wheel을 썼다면 소스에서 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>빌드용 소스 복사본을 패치했습니다: %1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>"%1" 패치는 이 소스에서 아무것도 바꾸지 않았습니다.</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>wheel에는 빌드할 소스가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>git 실패</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>%1에 연결할 수 없거나 git 저장소가 아닙니다.</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>주소와 인터넷 연결을 확인하세요.</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>패키지의 서브모듈을 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>인터넷 연결을 확인하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>이 소스에는 git이 필요한데 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>git 없이 다운로드를 시도합니다.</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>대신 git 주소로 빌드하세요.</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>이 소스는 git 클론이 아니어서 서브모듈을 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>%1의 크기가 2GB를 넘습니다.</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>첫 오류 주변 부분을 새 파일에 복사한 뒤 그 파일을 여세요.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>빌드의 로그 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1은(는) 텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>압축 파일이면 압축을 풀거나, 빌드 출력을 텍스트로 복사하세요.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1에 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>빌드가 출력한 내용을 모두 복사한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>%1은(는) 일반 텍스트가 아니라 %2 형식으로 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>파일을 열고 로그의 텍스트를 선택해 복사한 뒤 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>로그를 읽는 중</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1은(는) 폴더입니다.</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>이 로그에는 UTF-8이 아닌 부분이 있어 일부 글자가 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>이 로그에는 %1 인코딩이 아닌 부분이 있어 일부 글자가 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>%1번째 줄부터는 알려진 오류와 비슷한 줄이 너무 많아 하나하나 자세히 확인하지 못했으므로 원인을 놓쳤을 수 있습니다. 결과가 맞지 않으면 첫 번째 오류의 앞뒤 부분을 새 파일에 복사하세요.</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>적용해도 빌드에서 달라지는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>다른 수정을 시도하세요.</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>"%1" 패치(소스 복사본에 적용)</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>다음 빌드는 %1을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>다음 빌드만 바뀌며 파일은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>설치된 다른 CUDA 툴킷 중에는 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>설치된 다른 MSVC 도구 집합 중에는 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>이미 한 번에 한 파일씩 컴파일하고 있습니다.</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>동시에 컴파일할 파일 수: %1.</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>GPU, torch, CUDA에 모두 맞는 아키텍처가 없습니다.</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>다음 빌드는 이름이 짧고 단순한 폴더에서 실행됩니다.</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>다음 빌드는 이전 빌드의 결과를 재사용하지 않습니다.</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>이 소스는 서브모듈이 있는 git 저장소가 아닙니다.</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>대신 프로젝트의 git URL로 빌드하세요.</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>다음 빌드는 git 서브모듈을 모두 가져옵니다.</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>이 소스에는 선택할 다른 버전이 없습니다.</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>"%1"은(는) 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright는 붙여넣은 로그의 명령을 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>Torchwright로 패키지를 빌드하세요.</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>실패한 명령만 따로 한 번 더 실행합니다.</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>%1에서 받은 설치 관리자에 유효한 Microsoft 서명이 없어 시작하지 않았습니다.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>다시 시도하세요. 또 그러면 프록시나 백신 프로그램이 다운로드를 바꾸고 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1은(는) 이미 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>%1용 Microsoft 설치 관리자를 시작합니다. Windows가 관리자 권한을 요청합니다.</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>이 캐시는 비어 있습니다.</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>다음 폴더의 파일을 제거합니다. 되돌릴 수 있도록 백업은 보관합니다.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1에 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>안내된 단계를 직접 따라 하세요.</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>손상되었습니다</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>"%1" 작업은 Torchwright가 대신할 수 없습니다.</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>"%1" 수정에는 더 새로운 Torchwright가 필요합니다.</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>"%1" 작업의 내용이 미리 보기와 달라져서 적용하지 않았습니다.</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>새 미리 보기를 확인하고 다시 동의하세요.</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1, 받는 곳 %2 (%3), 저장 위치 %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>나중에 변경 내역에서 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>Torchwright가 받을 수 있는 도구 중 이 빌드에 없는 것은 없습니다.</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>%1 %2 버전은 %3에 설치되어 있습니다. 프로그램은 자기가 쓰는 Python의 패키지만 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>이 로그는 %1에서 나왔는데, 이 PC는 %2입니다. 여기서 수정해도 그쪽은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>이 로그는 %1의 Python에서 나왔지만, 수정하면 %2의 Python이 바뀝니다.</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>이 로그는 Python %1에서 나왔지만, 수정하면 %3의 Python %2이(가) 바뀝니다.</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>%1 수정은 없습니다.</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>사용할 수 있는 수정: %1.</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>어떤 패키지가 필요한지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>"%1"은(는) 패키지 이름이 아닙니다.</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>torch가 교체될 상황이어서 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>torch 교체는 별도의 수정으로 제공됩니다.</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>사용 중인 torch에는 %1이(가) 필요하므로 이 버전은 함께 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>이 Python에는 torch가 없습니다.</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>알려진 triton-windows 중 이 시스템과 torch에 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>다음은 이 Python용 wheel이 없어 별도의 패키지로 빌드해야 합니다: %1.</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>설치됨: %1.</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>%1도 요구하지만 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>다음을 다운로드하여 %1에 설치합니다.</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1(버전 %2 대체)</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>이들에 필요한 패키지 중 없거나 맞지 않는 것</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>이들에 필요한 패키지 중 없는 것</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>컴파일은 하지 않음: 컴파일이 필요한 패키지는 제외하고 나중에 이름을 알려 줍니다</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>"%1"은(는) 요구 사항 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>한 줄에 하나씩 입력하세요. 예: numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>프로젝트가 이것을 별도의 주소에서 가져옵니다. 그 주소로 빌드하세요.</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>PyPI에서 그 이름은 다른 프로젝트의 것입니다. 출처는 README에서 확인하세요.</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1은(는) 제외됩니다. %2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>버전이 내 torch와 맞아야 합니다.</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>요구 사항이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>이 패키지들은 모두 이미 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>%1에는 이 패치가 고칠 내용이 없습니다.</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>%1에는 패치가 필요 없습니다.</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>torch의 파일 하나를 패치합니다. 되돌릴 수 있도록 이전 파일은 보관합니다.</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>%1에 패치를 적용했습니다.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>이제부터 %1 파일로 앱을 시작하세요.</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>%1의 복사본으로 새 파일 하나를 만듭니다.</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>이 Python에는 CUDA를 지원하는 torch가 없습니다.</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA는 CUDA %1 버전을 설치 프로그램으로만 제공합니다.</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Microsoft가 다운로드를 바꿨을 수 있습니다. Microsoft의 Build Tools 설치 관리자를 시작하는 수정을 사용하세요.</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>디스크가 가득 찼습니다. 도구에는 %2에 약 %1이(가) 필요하지만 남은 공간은 %3입니다.</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>공간을 확보하거나 설정에서 다른 드라이브의 데이터 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>설정에서 다른 패키지 인덱스를 선택하거나 나중에 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1이(가) %2의 해시를 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>다운로드 약 %1, 디스크 약 %2이(가) 필요합니다. 보통 속도의 연결에서 약 %3분 걸립니다.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>%1 조회 중</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>%2에서 %1을(를) 다운로드합니다.</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>이 수정은 Windows 전용입니다.</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>시스템의 패키지 관리자로 %1을(를) 설치하세요.</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>이 Python에는 헤더와 가져오기 라이브러리가 있습니다.</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>NuGet에서 Python %1 버전을 다운로드하여 다음 폴더만 추가합니다.</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>Microsoft는 이 빌드에 맞는 컴파일러를 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>알려진 torch 중 이 GPU, 드라이버, Python에 모두 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>보관해 둔 복사본을 %1에 설치합니다.</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>이전에 쓰던 torch를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>"%1" 작업을 되돌립니다. 그 후 파일이 바뀌었다면 대신 torch %2 버전을 다운로드합니다.</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1에서는 환경을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>새 환경은 Python %1 버전을 쓰게 되는데, 이 버전도 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>먼저 더 새로운 Python을 선택하세요.</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>이제부터 %1을(를) 사용하세요.</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>이 Python에는 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>torch %1의 복사본이 %2에 있습니다.</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>%1을(를) 새 폴더에 묶어 둡니다. 아무것도 다운로드하지 않으며 Python은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>Microsoft 설치 관리자가 끝났지만 도구 집합이 아직 없습니다.</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>설치된 Visual Studio 중 필요한 것을 제공하는 버전이 없습니다.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>Microsoft의 C++ Build Tools를 설치하세요.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>Microsoft 설치 관리자가 끝났습니다.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>Microsoft 설치 관리자가 끝났습니다. 빌드하기 전에 Windows를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>Microsoft 설치 관리자에는 관리자 권한이 필요합니다.</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>이 컴퓨터의 관리자에게 문의하세요.</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>다른 설치가 진행 중입니다.</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>끝날 때까지 기다렸다가 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio가 사용 중입니다.</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>Visual Studio와 모든 빌드를 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>이 컴퓨터는 Visual Studio의 요구 사항을 충족하지 않습니다.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>"Visual Studio Installer"를 시작해 이유를 확인하세요.</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>%1 실행에 실패했습니다(종료 코드 %2).</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>Microsoft 설치 관리자를 기다리는 중</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>%1의 일부 파일 경로가 Windows에서 쓰기에 너무 길어 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>폴더 경로가 더 짧은 Python을 사용하거나 Windows 설정 LongPathsEnabled를 켜세요.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 때문에 계속할 수 없습니다.</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>다른 곳으로 옮기고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>파일을 확인하는 중</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>그대로 두었습니다. 이후의 변경을 먼저 되돌리거나 패키지를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>%1이(가) 그 후에 업데이트 등으로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>%1의 백업이 없거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>실행 중인 프로그램이 %1을(를) 사용하고 있어 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>ComfyUI 등 이 Python을 쓰는 프로그램을 모두 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>파일을 배치하는 중</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>"%1" 변경은 없습니다.</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>모든 변경은 기록에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>"%1" 작업은 이미 되돌렸습니다.</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>되돌릴 변경이 없습니다.</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>다른 Torchwright가 아직 "%1" 작업을 테스트하고 있습니다.</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>끝날 때까지 기다리거나 그쪽에서 취소하세요.</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>파일을 만들 수 없습니다</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>다른 변경이 끝나기를 기다리는 중</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>Torchwright에 백업이 없어 "%1" 작업을 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>다른 변경은 하나씩 되돌릴 수 있습니다. 목록은 기록에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>"%1" 작업이 테스트 전에 중단되었으며 되돌릴 수 없습니다: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>"%1" 작업이 중단되었으며 되돌릴 수 없습니다: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>"%1" 작업이 테스트 전에 중단되어 되돌렸습니다.</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>중단되었던 "%1" 되돌리기를 마쳤습니다.</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>"%1" 작업이 중단되었습니다. 모든 것이 이전 그대로입니다.</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>다른 프로그램을 닫고 Torchwright를 다시 시작하면 변경을 되돌립니다.</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>변수 이름만 들어 있어야 합니다</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>%1의 각 선택지에 일반 단어가 있어야 합니다</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>0에서 %1 사이여야 합니다</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>ID 또는 "id", "values", "when"이 있는 객체를 나열해야 합니다</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>다음 중 하나여야 합니다: %1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>더 새로운 Torchwright가 필요합니다</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>값이 %1이어야 합니다</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>영문자, 숫자, 하이픈만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>해당 폴더 안을 가리켜야 합니다</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>올바른 패턴이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>확실함</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>가능성 높음</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>가능성 있음</translation>
    </message>
    <message>
        <source>leads in a circle or to a missing step, from %1</source>
        <translation>%1부터 순환하거나 없는 단계로 이어집니다</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>"%1" 패치는 없습니다.</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>패턴과 일치하지 않는 텍스트를 포함합니다</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>패턴과 일치하는 텍스트를 포함합니다</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>내장 파일에서와 같은 형식이어야 합니다</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>URL이어야 합니다</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>버전이어야 합니다</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>태그, 브랜치 또는 커밋이어야 합니다</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>단순한 이름이어야 합니다</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>0보다 커야 합니다</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>CUDA 확장</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1에서 존재하지 않는 정보 항목을 가리킵니다: %2.</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1에서 존재하지 않는 원인을 가리킵니다: %2.</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1에서 존재하지 않는 수정을 가리킵니다: %2.</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1에서 존재하지 않는 패치를 가리킵니다: %2.</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1의 ID가 이미 있는 정보 항목의 ID와 같습니다.</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>버전을 오래된 것부터 나열해야 합니다</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>"%1" 인코딩은 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>Windows 코드 페이지를 번호로 지정하거나 다음 중에서 선택하세요: %1.</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>"12.0" 같은 버전이어야 합니다</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>"windows" 또는 "linux"여야 합니다</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>0에서 %1 사이의 숫자여야 합니다</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>%1의 "schema" 필드는 더 새로운 Torchwright의 것입니다.</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>열려면 Torchwright를 업데이트하세요.</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>MSVC %1 버전을 준비할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>Visual Studio Installer에서 복구하거나 다른 것을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1에서 선택되지 않았습니다.</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>Windows SDK가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>Visual Studio를 준비하는 중</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>설치가 끝나지 않았습니다. Windows를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>설치가 끝나지 않았습니다. Visual Studio Installer에서 설치를 계속하세요.</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>%1에 MSVC 컴파일러가 없습니다.</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>%1에 Python이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1은(는) Python이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1은(는) Python이 아니며 Microsoft Store를 열기만 합니다.</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>%1의 바탕이 된 Python이 지금은 없습니다.</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>이 wheel은 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>맞는 wheel을 구하거나, 패키지 이름이나 주소를 입력해 이 PC용으로 빌드하세요.</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>이름으로 보아 이 wheel은 맞습니다. 컴파일은 하지 않습니다. 설치해서 테스트하고, 실패하면 다시 제거합니다.</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>맞는 wheel이 인덱스에 없습니다. 가장 가까운 것은 %1입니다.</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>패키지 인덱스에 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>다른 버전을 선택하세요. 최신 버전은 %1입니다.</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>"%1"은(는) 알려진 패키지가 아니고, 패키지 인덱스에도 없으며, 존재하는 폴더나 파일도 아닙니다.</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright가 빌드하는 것은 %1 %2이며, %3 조건에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>%1처럼 버전 하나를 정확히 지정하세요.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>개발자</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>홈페이지</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>최신 버전</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>설치할 버전</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>등록된 곳</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>인덱스에 누구의 프로젝트인지 나와 있지 않습니다. 따라 하는 안내문에 정확히 이 패키지가 적혀 있을 때만 진행하세요.</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>아직 쓰이지 않은 이름으로는 누구나 게시할 수 있으며, 이 내용은 올린 사람이 직접 쓴 것입니다. 찾는 프로젝트가 맞으면 진행하세요.</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>%2에서 "%1"을(를) 조회하지 못했습니다: %3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 설치</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1은(는) wheel이 아닙니다.</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>경로를 확인하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>설치할 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>%1에 pip가 없습니다.</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>pip를 설치하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1은(는) 시스템이 관리하므로 패키지를 추가할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>가상 환경의 Python을 선택하세요.</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>그 패키지는 파일이 빠져 있거나 pip로 설치한 것이 아닙니다.</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip가 %1 요구 사항을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>버전을 확인하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 항목은 다른 폴더로 연결되는 링크여서, 계속하면 그 폴더의 파일을 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>링크를 제거하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>그 드라이브의 공간을 확보하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>pip 실패: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>아무것도 변경하지 않았습니다. 패키지와 연결을 확인하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>응답을 읽을 수 없었습니다.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>HTTP 상태 %1 응답을 받았습니다.</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>%1에서 미리 빌드된 wheel을 찾는 중</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>이 Python, torch, CUDA에 맞는 wheel이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>%1에는 맞는 wheel이 있지만 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>또는 소스에서 빌드하세요. --from-source나 고급 옵션의 "미리 빌드된 wheel이 있어도 컴파일"을 사용하면 됩니다.</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>PyPI에 %1의 소스가 없습니다.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>torch %1용인데, 이 Python에는 torch가 없습니다.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>torch %1용인데, 이 Python의 torch는 %2입니다.</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>torch %1의 nightly용인데, 이 Python에는 정식 릴리스가 있습니다.</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>torch의 "%1" 빌드용인데, 이 Python의 torch는 %2입니다.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>CUDA %1용인데, 이 Python의 torch는 CUDA를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>CUDA %1용인데, 이 Python의 torch는 CUDA %2용입니다.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>CUDA %1용인데, 그 버전은 이 GPU용 코드를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>이름이 wheel 형식이 아닙니다. 이름이 바뀌었을 수 있습니다.</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>다른 Python(%1)용인데, 이것은 Python %2입니다.</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>다른 시스템(%1)용입니다.</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>이것은 torchvision %1인데, 이 Python의 torch에 맞는 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>torch %1용인데, 이 Python의 torch는 %2입니다. 그래도 작동하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>CUDA %1용인데, 이 Python의 torch는 CUDA %2용입니다. 그래도 작동하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>torch가 필요하더라도 어느 torch용인지는 이름으로 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>CUDA가 필요하더라도 어느 CUDA용인지는 이름으로 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>8.6 또는 "8.6;12.0+PTX"처럼 Compute Capability를 입력하세요.</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch: "%1"은(는) GPU 아키텍처가 아닙니다.</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>--arch에 GPU 아키텍처가 지정되지 않았습니다.</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>메모리가 부족할 수 있습니다. 작업마다 %1GB를 쓸 수 있으니 먼저 다른 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>시간을 아끼기 위해 프로젝트에 더 많이 적혀 있어도 GPU 아키텍처 %1용으로만 컴파일합니다. 결과물은 다른 종류의 GPU에서 실행되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>아무것도 설치하지 않습니다. 컴파일된 파일은 Python 코드가 찾는 위치인 %1에 놓입니다. 이전 파일은 교체되며, 되돌리면 복원됩니다.</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>폴더만 제자리에서 빌드할 수 있습니다.</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>소스를 클론하거나 압축을 푼 뒤 그 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>"%1"은(는) 태그, 브랜치 또는 커밋이 아닙니다.</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>--ref를 쓰려면 소스가 git URL이나 알려진 패키지여야 합니다.</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>선택은 Torchwright에 맡기세요.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>이 소스를 가져오려면 git이 필요합니다. git-scm.com에서 설치하세요.</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>이 줄에서 제외한 것: %1. %2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>내 GPU가 아닌 다른 GPU만 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>Windows SDK를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>%1을(를) 설치합니다.</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>%1을(를) 자체 폴더에서 빌드합니다. 그 폴더에 setup.py가 있어야 합니다.</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>%1을(를) 빌드하고 설치합니다. 경로가 짧은 빈 폴더에서 실행하세요.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>이 패키지는 미리 빌드된 wheel로만 제공되며, 스크립트로는 wheel을 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>먼저 할 일: %1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Torchwright는 소스도 패치하지만 이 스크립트는 하지 않습니다: %1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>Torchwright에서 만들었습니다. 컴파일러와 CUDA를 쓸 수 있는 상태로 프로그램을 시작합니다.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>%1을(를) 설치하세요.</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>빌드에는 %1이(가) 필요한데 이 Python에 있는 것은 %2입니다.</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>이 패키지는 %1을(를) 요구하지만 사용 중인 torch에는 %2이(가) 필요합니다. 그대로 빌드를 시도합니다.</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>torch의 cpp_extension.py가 편집되어 아무것도 컴파일하지 않습니다.</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>그 편집을 되돌리세요.</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>이 Python에 ninja가 있지만 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>ninja가 없으면 한 번에 한 파일씩 컴파일합니다.</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>Python %1의 include 폴더와 libs 폴더를 추가하세요.</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>Python을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>앱이 사용하는 Python을 선택하세요.</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>CUDA %1 툴킷을 설치하세요.</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>Microsoft의 더 새로운 Build Tools를 설치하세요. 지금 있는 것은 그대로 두어도 됩니다.</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>지금 것은 그대로 두고 MSVC %1 버전을 추가하세요.</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>Visual Studio Installer에서 "C++를 사용한 데스크톱 개발"을 추가하세요.</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>내 GPU의 아키텍처용으로 빌드하세요.</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>CUDA %1에 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1은(는) CUDA %2에 비해 너무 새 버전입니다.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>%1에는 CUDA %2 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1은(는) %2에 비해 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1은(는) Torchwright가 아는 것보다 새 버전이어서 검증되지 않았습니다.</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch는 gcc로 빌드되므로 %1은(는) 검증되지 않았습니다.</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch가 CUDA %1 버전으로 빌드되어 CUDA %2 버전을 거부합니다.</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 버전은 torch의 %2 버전과 충분히 가까워서 경고만 표시됩니다.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 버전은 GPU 아키텍처 %2용으로 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1: 이 PC에서 "%2"을(를) 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>다음 중에서 선택하세요: %1.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>CUDA 툴킷을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>C++ 컴파일러를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>대신 %1을(를) 사용하세요.</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 검사를 껐으므로 잘못된 코드가 만들어질 수 있습니다.</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>torch에 맞습니다.</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>torch와 내 GPU에 맞습니다.</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>%1에 맞습니다.</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 버전은 %2 GPU 아키텍처를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>이 도구들은 GPU 아키텍처 %1보다 오래되어, 그 위에서 실행되는 %2용으로 빌드합니다.</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>Visual Studio Installer에서 Windows SDK를 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>%1은(는) 이 빌드에 비해 너무 오래되어 제외합니다.</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>선택한 아키텍처는 %1에서 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>NVIDIA GPU를 인식하지 못해 아키텍처 %1용으로 빌드합니다. 다른 GPU에서 실행하려면 다른 아키텍처를 선택하세요.</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>CUDA %1에는 드라이버 %2 이상이 필요한데 현재 버전은 %3입니다.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>NVIDIA 드라이버를 업데이트하세요.</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1은(는) %2 이후의 torch에서 테스트되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>%1에는 torch %2 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 버전은 CUDA 없이 빌드되었습니다.</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>torch %1에는 %2용 코드가 없습니다.</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>내 Python과 이 패키지에 맞습니다.</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>내 GPU, Python, 이 패키지에 맞습니다.</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>Python %1용 빌드가 없습니다.</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>맞지만, 빌드하려면 CUDA %1 툴킷도 필요합니다.</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>잘 되지 않으면 맞는 것으로 확인된 최신 버전인 torch %1을(를) 사용하세요.</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>Python %1용 torch는 아직 알려져 있지 않습니다.</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>Python %1을(를) 사용하세요.</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>torch를 임포트할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1(설치됨)</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>torch %1 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>torch %1 버전을 되도록 새 환경에 설치하세요.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1은(는) %2에서 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>아키텍처가 %1인 GPU가 필요합니다.</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>사용 중인 GPU에는 triton-windows %1이(가) 필요하지만 Python %2용은 만들어진 적이 없습니다.</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>이 torch에 맞는 Python %1용 triton-windows는 알려져 있지 않습니다.</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>torch %1용 triton-windows는 아직 알려져 있지 않아 가장 가까운 버전을 사용합니다. 테스트되지 않은 조합이며, GPU 테스트로 동작 여부를 확인합니다.</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>"%1"은(는) 변수 이름으로 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>각각 %1처럼 입력하세요.</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>"%1"은(는) 변수를 설정하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>%1은(는) 사용할 수 없습니다. 안의 "%2" 항목이 폴더 밖을 가리킵니다.</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>압축 파일은 프로젝트의 공식 페이지에서 받으세요.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>%1은(는) 손상되었거나 zip 또는 tar 압축 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 압축을 푸는 중</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1에 연결할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>프록시가 실행 중인지, 설정의 주소가 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>연결을 확인하세요. 사용 중인 지역에서 이 서비스가 차단되어 있다면 설정에서 프록시나 미러를 선택하세요.</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>프록시가 올바른 이름과 비밀번호를 요구합니다</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>설정에서 %1 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>프록시가 응답하지 않습니다</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>그 이름의 서버를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>제시간에 응답하지 않았습니다</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>이 PC의 날짜를 확인하세요. 프록시나 백신 프로그램이 보안 연결을 방해하고 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>%1 다운로드가 도중에 끊겼습니다.</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1은(는) 웹 주소가 아닙니다.</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>다운로드한 %1 파일이 게시된 해시나 크기와 달라 삭제했습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>%1을(를) 다운로드할 수 없습니다. 서버 응답: %2.</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>주소를 확인하거나 나중에 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1의 크기가 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1을(를) 시작할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>올바른 파일인지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1을(를) 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>디스크가 가득 차서 %1에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1에 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>사용 중인 프로그램을 닫고 쓰기 권한을 확인한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>%1을(를) 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>사용 중인 프로그램을 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1의 응답 시간이 초과되었습니다.</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>HTTP 프록시의 주소가 아닙니다.</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>호스트와 HTTP 포트를 %1 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>전체 경로를 입력하세요.</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>%1 프로그램을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>터미널을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>대신 "torchwright-cli run" 명령으로 프로그램을 시작하세요.</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>저장소가 아니라 파일의 주소입니다.</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>프로젝트를 다운로드해 압축을 푼 뒤 그 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>%2에 %1 다운로드</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>그래픽 카드</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1, 드라이버 %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>NVIDIA 카드를 찾지 못했습니다. 패키지를 빌드할 수는 있지만 GPU에서 실행할 수는 없습니다.</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>디스크와 메모리</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>디스크 여유 공간 %1, 메모리 %2</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>다른 문제를 먼저 수정해야 선택할 수 있습니다.</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 컴파일러</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>빌드 도구</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>작은 CUDA 확장의 컴파일, 링크, 임포트가 잘 됩니다.</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>작은 CUDA 확장이 빌드되지 않습니다.</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1, 프록시 없이</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, %2 경유</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1: 이전에는 %2, 지금은 %3입니다.</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>다른 그래픽 카드용으로 빌드되었습니다.</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>임포트됩니다.</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>임포트되지 않습니다.</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>컴파일된 확장을 찾는 중</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>확장</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>지금은 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>%1 가이드는 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1은(는) 읽을 수 있는 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1은(는) wheel도 컴파일된 파일도 아닙니다.</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>컴파일된 파일이 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>이 ComfyUI는 너무 오래되어 노드 팩을 시험 삼아 로드할 수 없습니다. 평소처럼 시작하세요.</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>%1의 미러는 사용할 수 있는 주소가 아닙니다.</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>https://로 시작하고 비밀번호가 없는 주소를 입력하거나 비워 두세요.</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>Torchwright에는 그런 설정이 없습니다.</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>ComfyUI, 노드 팩, 저장소의 폴더나 requirements 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>%1에 Python 프로젝트가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1은(는) 요구 사항 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>설치</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>빌드된 wheel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>빌드</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>제자리에서 빌드</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>직접 하기</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>약 %1분</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>함께 설치: %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1용</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>테스트 안 함</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>로드됨</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>아직 끝나지 않았습니다. 남은 패키지: %1개.</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>받을 패키지: %1개. 사용 중인 torch는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>더 설치할 것은 없지만 로드되지 않는 것이 있습니다.</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Torchwright가 설치할 수 있는 것은 모두 있습니다. "직접 하기"로 표시된 줄을 확인하세요.</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>모두 설치되어 있고 로드도 됩니다.</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>모두 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>할 일이 없습니다.</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>없거나 오래된 의존 패키지도 함께 설치됩니다. wheel이 없는 것은 컴파일되며, 이때 그 설치 코드가 실행됩니다. 모두 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>임시 폴더로 ComfyUI를 한 번 시작해 노드 팩을 로드합니다. 이때 노드 팩의 코드가 실행됩니다.</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>다음 스크립트의 임포트를 시험하며, 이때 프로젝트의 코드 일부가 실행됩니다: %1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>"%1"은(는) 이 프로젝트의 선택 패키지가 아닙니다.</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>그 옵션을 빼세요.</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>이 프로젝트의 실패한 빌드 중 %1 수정이 있는 것은 없습니다.</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>마지막 실행에서 나열된 수정 중 하나를 선택하세요.</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>이 서브모듈은 비어 있습니다. 프로젝트 폴더에서 다음을 실행한 뒤 다시 구성하세요: %1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>이 서브모듈은 비어 있습니다. 프로젝트를 주소로 구성하거나 %1의 파일을 복사해 넣으세요.</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>설치된 %1에는 컴파일된 코드가 없습니다. PyPI에서 그 이름은 다른 프로젝트의 것입니다.</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>설치된 것이 로드되지 않습니다.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>%1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>프로젝트의 자체 wheel이 맞습니다: %1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>%1에서 맞는 wheel을 제공합니다.</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>프로젝트의 자체 wheel 중 이 컴퓨터에 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright는 출처를 알지 못하며, PyPI에서 그 이름은 관계없는 사람의 것일 수 있습니다. 프로젝트의 README를 확인하세요.</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>출처: %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>%1을(를) 요구하지만, 사용 중인 torch에 맞는 버전을 설치합니다.</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>%1에 같은 이름의 패키지가 있으며, 한 Python에는 하나만 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>설치된 %1은(는) 출처가 다릅니다. 이를 쓰는 다른 것들도 대신 이 프로젝트의 것을 쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>폴더가 빈 서브모듈이므로 다음 주소에서 가져옵니다: %1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>프로그램이 처음 사용할 때 컴파일됩니다. Torchwright가 제공하는 시작 파일이나 "torchwright-cli run" 명령으로, 빌드 도구와 함께 프로그램을 시작하세요.</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>컴파일된 파일이 제자리에 있습니다.</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>프로젝트의 요구 사항에 들어 있습니다.</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>프로젝트의 일부입니다.</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>프로젝트에 들어 있지만 어느 프로그램도 임포트하지 않습니다.</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>프로젝트의 일부이지만 없어도 실행됩니다.</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>%1에 나와 있지만 어느 파일도 임포트하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>%1에서 임포트합니다.</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>%1 등 프로젝트가 쓰지 않는 파일에서만 임포트합니다.</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>프로젝트의 일부 기능만 %1에서 사용합니다.</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>설치된 것을 확인하는 중</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>%1에 필요한 것 설치</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>새 패키지에 더 새로운 %1이(가) 필요해서 %2 버전에서 %3 버전으로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>%1이(가) 필요해서 제외했습니다. 이를 구할 수 없거나, 설치되어 있거나 요구된 것과 충돌합니다.</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>패키지 인덱스에 이 Python용 %1이(가) 없습니다. 프로젝트의 README를 확인하세요.</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>다른 패키지에 필요한데 wheel이 없습니다.</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>이 Python에는 torch가 없습니다. "내 구성 점검"에서 내 그래픽 카드에 맞는 것을 받을 수 있습니다.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>프로젝트는 %1을(를) 요구합니다. 사용 중인 %2 버전은 그대로 유지되며, 대부분의 프로젝트는 더 새로운 버전에서도 작동합니다.</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Python에 이미 들어 있거나, PyPI의 패키지가 더 이상 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>%1 %2 버전이 설치되어 있으며 같은 모듈을 제공합니다.</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>프로젝트는 사용 중인 %2 버전 대신 %1을(를) 요구합니다.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>프로젝트는 %1을(를) 요구합니다. ComfyUI나 다른 노드 팩에 필요할 수 있으므로, 사용 중인 더 새로운 %2 버전은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>설치되어 있지만 아직 필요한 것이 있습니다: %1.</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1이(가) 이미 있으므로 그 폴더를 구성합니다.</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>프로젝트를 %1에 넣습니다.</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>먼저 %1이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>%1은(는) 건너뜁니다. 이 Python이 %2번째 줄을 읽지 못합니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>%2의 %1번째 줄은 요구 사항이 아니므로 건너뜁니다: %3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>%1에 Torchwright가 사용하지 않는 패키지 출처가 나와 있습니다: %2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>%1은(는) 건너뜁니다. 없거나, 손상되었거나, 2 MB보다 큽니다.</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>%1에서 그 밖에 건너뛰는 파일과 줄: %2개.</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright는 %1을(를) 실행하지 않습니다. 이 파일이 그 밖에 무엇을 하는지는 프로젝트의 README에서 확인하세요.</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>%1은(는) Python %2용으로 작성되었습니다. 내 Python에서 실패하면 그 버전을 설치하고 선택하세요.</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1은(는) %2을(를) 요구하지만 %3에는 %4이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>프로젝트의 파일을 읽는 중</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1에 파일이 %2개 넘게 있습니다.</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>프로젝트 자체의 폴더나 그 requirements 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>시작 파일 %1 만들기</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>원인: %1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>대상은 %1입니다.</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>알려진 수정: %1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>수정 없음</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>리비전</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>병렬 작업 수</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>예방 조치</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>마지막 단계</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택한 항목</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>변수와 명령</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>패키지</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>메모리와 코어</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>코드 페이지</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Torchwright 문제</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>실패를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>시도 내역과 적용한 수정</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>PC</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>발견된 버전</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>Torchwright %1에서 만들었습니다. 인식할 수 있는 이름, 홈 폴더, 비밀 정보는 제거했습니다. 그 밖의 것은 남아 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>이 보고서에는 로그 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>보고서가 원본 로그를 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>다른 파일 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>빠진 빌드 도구는 Torchwright가 설치를 제안합니다.</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>이 줄은 아무것도 빌드하거나 설치하지 않습니다.</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>"pip install"이나 "setup.py install"이 있는 줄을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>이 줄에는 패키지가 지정되지 않았습니다.</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>줄 전체를 다시 복사하세요.</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>이 줄에는 패키지가 여러 개 지정되어 있습니다: %1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>한 번에 하나씩 입력하세요. 공백이 있는 경로는 따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>패키지 하나에 대한 "pip install" 줄만 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>주소만 입력하면 Torchwright가 가져옵니다: %1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>대신 그 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright는 설치 명령 하나를 읽을 뿐 실행하지는 않으므로 "%1"을(를) 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>패키지는 선택한 Python에 설치됩니다.</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>입력한 소스가 너무 깁니다.</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>패키지 이름, 폴더, 압축 파일 또는 git URL을 입력하세요.</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>extras %1은(는) 제외됩니다. 추가 패키지이므로 따로 설치해야 합니다.</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>이번 빌드에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>이런 종류의 설정은 하나만 전달할 수 있습니다.</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>"%1"은(는) 패키지 인덱스의 웹 주소가 아닙니다.</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>모든 값을 실제 값으로 적은 설치 명령만 붙여넣으세요.</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>완전한 웹 주소가 아닙니다. .whl 파일이 있다면 대신 그 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>되돌릴 수 있도록 복사본을 설치합니다. 폴더 안에서 작업하려면 제자리에서 빌드하세요.</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>미리 보기 없이 다른 패키지를 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>다운로드에는 설정의 프록시와 시스템 인증서가 사용됩니다.</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>이 줄은 패키지 목록 전체를 설치합니다(%1).</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>프로젝트 폴더를 "내 앱 작동시키기" 또는 "torchwright-cli setup"에 지정하세요.</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>--dry-run이 있으면 이 줄은 아무것도 설치하지 않습니다.</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>이 줄의 %1에 값이 없습니다.</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>이 줄의 %1이(가) 나타내는 값은 여기서 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>도구와 그 폴더는 Torchwright가 이 PC에서 찾습니다.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>혹시 %1인가요?</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>"%1"은(는) 알려진 패키지도, 존재하는 폴더나 파일도 아닙니다.</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>PyPI에서 정확히 이 이름인 프로젝트를 쓰려면 버전도 입력하세요: %1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>PyPI의 "%1" 이름은 %2의 것이 아니므로 설치하지 않습니다.</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>대신 그 프로젝트의 주소를 입력하세요: %1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>이 소스에는 "%1" 패치를 적용할 부분이 없습니다.</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>다른 수정을 시도하거나 직접 변경하세요.</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>이 소스의 최상위에는 패키지가 없습니다. 다음 폴더에 하나씩 들어 있습니다: %1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>원하는 폴더를 선택하세요. URL이라면 뒤에 다음을 추가하세요: %1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>이 줄의 "%1"에는 셸이 필요하지만, Torchwright는 줄을 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>이 줄에 닫히지 않은 따옴표가 있습니다.</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>데이터 세트가 없는 패키지 자체의 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>"%1" 하위 폴더는 소스 안에 있어야 합니다.</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>%1에 setup.py나 pyproject.toml이 없습니다.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>둘 중 하나가 들어 있는 폴더를 선택하세요. 빈 서브모듈이라면 git으로 가져오세요.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1은(는) 폴더도, zip이나 tar 압축 파일도 아닙니다.</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>"%1"은(는) 소스로 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>%1 레시피에는 버전이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>버전을 빼거나, 그 버전의 압축 파일 또는 git URL을 입력하세요.</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>이 줄의 "%1"은(는) 프로젝트 폴더 안을 기준으로 한 것인데, %2에는 패키지가 없습니다.</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>프로젝트의 폴더를 선택하거나 그 전체 경로를 줄에 넣으세요.</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>이 줄의 인덱스와 링크는 제외됩니다. Torchwright가 이 패키지의 출처를 알고 있으며, 내 torch에 맞는 것을 찾습니다.</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>이 줄에서 가져온 것: %1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>"%1" 조건은 제외됩니다. 패키지는 조건과 상관없이 설치됩니다.</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>%1을(를) 요청했습니다. Torchwright가 내 torch에 맞는다고 알고 있는 버전을 사용합니다. 다른 버전을 원하면 정확히 지정하세요.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>"%1"은(는) wheel 이름 형식이 아닙니다. wheel의 이름은 그 대상을 나타냅니다.</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>다시 다운로드하고 이름을 그대로 두세요.</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>이것은 torch 자체를 설치하는데, 빌드는 내 torch를 교체하지 않습니다.</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>필요한 패키지를 선택하세요. 다른 torch가 필요하면 Torchwright가 알려 주고, 되돌릴 수 있는 변경을 제안합니다.</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1은(는) 패키지 하나가 아니라 프로젝트 전체입니다.</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>필요할 때 다시 다운로드합니다.</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>빌드 폴더</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>지우면 실패한 빌드는 첫 파일부터 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>설치된 패키지는 남습니다. 다시 설치하려면 다시 컴파일해야 합니다.</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>빌드 로그</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>지난 빌드의 로그는 지워지고 진단 결과는 남습니다.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>다운로드</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>전용 컴파일러와 도구</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>torch 복사본</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>오래된 nightly 빌드는 PyTorch에서 더 이상 제공하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>지우면 지난 변경을 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>%1 저장 공간 항목은 없습니다.</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>해당 드라이브를 연결하거나 설정에서 다른 데이터 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>데이터 폴더가 %1 변수로 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>그 변수를 바꾸거나 제거하세요.</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1은(는) 파일이거나 현재 데이터 폴더 안에 있습니다.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>다음에 시작할 때부터 Torchwright는 %1을(를) 사용하며 설정만 그곳에 복사합니다. 아무것도 옮기거나 삭제하지 않습니다. 빌드, 다운로드한 도구, 직접 만든 레시피, 변경 내역은 %2에 남습니다. 이를 사용하거나 변경을 되돌리려면 그 폴더를 다시 선택하세요.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>%1은(는) 더 새로운 Torchwright가 만든 것이어서 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>%1이(가) 손상되었습니다. 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>백업에서 복원하거나, 필요 없으면 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 옵션과 %2 옵션은 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>예방 조치</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>"%1" 프로젝트의 소유자 정보:</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>이 패키지에는 이 중 아무것도 필요 없을 수 있습니다. "build"가 소스를 가져오면 알 수 있습니다.</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>"build --find-wheel"은 먼저 다음 게시자에게서 미리 빌드된 wheel을 찾습니다: %1.</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>--export에는 .bat, .ps1 또는 .sh로 끝나는 파일 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>진행할까요?</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>--jobs에는 1에서 %1 사이의 정수가 필요합니다.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>빌드: %1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>wheel: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>로그: %1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>수정을 시도하려면 같은 명령에 다음을 붙여 실행하세요: %1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>이 수정은 빌드 한 번에만 적용되며 디스크의 내용은 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>빌드 명령에 "%1" 옵션을 추가하세요.</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>이 수정을 적용할까요?</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>수정을 적용하려면 "%1" 옵션을 추가하세요.</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>되돌리려면: %1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>(%1의 일부)</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>변경 하나를 지정하거나 --last를 쓰세요.</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>"torchwright-cli history"로 변경 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>되돌림: %1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>빌드</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1의 공간을 확보했습니다.</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>이미 시도함</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>해결 방법:</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>효과 없는 조언:</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>관리자 권한 필요</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>필요한 것: %1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>계속하면 %1에 동의하게 됩니다: %2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>이전 시도의 오류(%1)</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>입력 내용</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>--encoding으로 cp1252, cp866, GBK, UTF-16LE 같은 인코딩을 지정하세요.</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>선택하려면 다음을 사용하세요: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>패치에는 별도의 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>지난 시도는 성공했습니다.</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>%1 원인은 없습니다.</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>"torchwright-cli explain"으로 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>--format에는 md, html 또는 json이 필요합니다.</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial을 쓰면 작은 CUDA 파일 하나를 컴파일해 확인합니다.</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild를 쓰면 작동하지 않는 패키지를 다시 빌드합니다.</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>잘 맞습니다. 필요한 라이브러리와 심볼이 모두 있습니다.</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>이 PC의 도구를 나열하고 서로 맞는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>빌드가 무엇을 사용하고 실행할지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>패키지를 빌드, 설치, 테스트합니다.</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>ComfyUI, 노드 팩 또는 저장소에 필요한 것을 모두 가져옵니다.</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>실행 중에 컴파일하는 코드를 위해 빌드 도구와 함께 프로그램을 시작합니다.</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>로그나 보고서에서 무엇이 잘못되었는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>컴파일된 코드를 실행하지 않고 로드될지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>원인이나 수정을 설명하거나 모든 원인을 나열합니다.</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>수정을 미리 보고 적용합니다.</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>디스크의 변경을 되돌립니다.</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>업데이트로 작동하지 않게 된 확장을 찾습니다.</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>지난 빌드와 변경을 나열합니다.</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>공유할 보고서를 만듭니다.</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>로그 없이 원인을 찾습니다.</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>Torchwright가 디스크에 보관하는 것을 보여 주고 지웁니다.</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>프록시, 미러, 데이터 폴더를 표시하고 설정하며 연결을 테스트합니다.</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>패키지 이름이나 name==1.2, 따옴표로 묶은 "pip install ..." 줄, 폴더, 압축 파일, wheel 또는 git URL.</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>모든 명령에 %1 옵션도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>여기에는 "%1"을(를) 쓸 수 없습니다. 공백이 있는 경로는 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>%1 언어는 없습니다.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>%1 명령은 없습니다.</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>"torchwright-cli --help"로 명령과 옵션 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>%1에는 NAME=VALUE 형식이 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 옵션은 프로젝트 전체가 아니라 패키지 하나에 쓰는 것입니다.</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>목록대로 실행하려면 "%1" 옵션을 추가하세요.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>연결됨</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>확실한 정도:</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>그 밖에 찾은 것(%1)</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>이 PC에서 할 수 있는 일을 확인하는 중…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>웹에서 이 오류 검색</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>근거가 되는 줄</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>직접 하기</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>이미 시도함</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>수정 후 다시 시도</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>실행하기</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>수정 적용</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>이 수정으로 빌드</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>다른 수정(%1)</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>효과 없는 조언</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>웹에서 자세히 보기</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>바뀌는 내용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>이 수정은 이미 적용되어 있습니다.</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>라이선스 읽기</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>이 라이선스에 동의합니다</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>이 라이선스들에 동의합니다</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>이번 빌드에만 적용</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>이 PC의 파일을 변경함</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>완료: %1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>진행</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>문제 있음</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>torch 없음</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>다른 Python(%1)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC를 살펴보는 중…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>Python을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>ComfyUI 등 앱의 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>Python 선택</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>목록에 없나요? 앱의 폴더를 이 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>다시 빌드</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>모두 다시 빌드</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>보고서 공유</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>공유되는 내용은 정확히 이것입니다. Torchwright가 인식하는 이름과 비밀번호는 제거되지만 그 밖의 것은 남아 있을 수 있으니 먼저 읽어 보세요. 저절로 전송되는 것은 없습니다.</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>전체 로그 포함</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>영어로</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>숨길 단어</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>더 숨길 단어(쉼표로 구분)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>복사하고 새 이슈 열기</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>로그 저장…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>작업 중…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>잘 되지 않았습니다</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사됨</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>텍스트가 너무 많아 복사할 수 없습니다.</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>대신 로그를 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>자동 스크롤</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>오류만</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>이전 오류</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>다음 오류</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>찾을 수 없음</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>오류 줄 없음</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>아직 출력이 없습니다</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Torchwright가 이 PC에서 변경한 모든 내용을 최신순으로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>변경한 것이 없습니다</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>수정과 설치한 패키지가 여기에 표시되며 되돌릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>이 변경들을 되돌릴까요?</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>모두 되돌리기</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>함께 적용한 변경</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>되돌림</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>롤백됨</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>여기서는 되돌릴 수 없음</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>이 변경을 되돌릴까요?</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>파일과 폴더</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>양호</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>확인 권장</translation>
    </message>
    <message>
        <source>Try a test compile</source>
        <translation>테스트 컴파일 해 보기</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>보고서 공유…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>다시 점검</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>내 구성 점검</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>점검 중…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>모두 서로 잘 맞습니다.</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>대체로 괜찮습니다. 몇 가지는 확인해 보세요.</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>몇 가지 수정이 필요합니다.</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>또는 잘 되던 torch로 돌아가기</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>맞는 것 받기…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>수정 방법</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>이 로그의 버전: %1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>오류 분석</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>여기에 텍스트를 붙여넣거나 파일을 끌어다 놓으세요. 내용이 많을수록 좋습니다.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>먼저 오류 텍스트를 복사한 뒤 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>로그나 다른 사람이 보낸 보고서를 Torchwright에 넣으세요. 이 PC 밖으로 나가지 않습니다.</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>다른 오류 분석</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>로그를 읽는 중…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>이 로그는 %1 인코딩으로 읽습니다.</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>글자가 깨져 보이면 로그를 저장할 때 사용한 인코딩을 선택하세요.</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>오류를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>문제의 원인은 다음과 같습니다</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>이 로그에는 실패한 내용이 없습니다.</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>그래도 안 되는 것이 있다면 홈에서 증상으로 찾아보세요.</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>수정은 이 Python에 적용됩니다</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Torchwright가 직접 알아낸 것</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>빌드가 실행 중입니다</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>번역은 AI 모델이 했습니다.</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>밝게 또는 어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>저장 공간</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>로그가 없나요? 증상으로 찾아보세요</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>최근 빌드</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>무엇을 하시겠어요?</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright는 PyTorch 확장을 빌드해 작동하게 해 줍니다. 무엇이든 바꾸기 전에 먼저 물어봅니다.</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>내 앱 작동시키기</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>ComfyUI 폴더, 노드 팩 또는 논문의 저장소를 여기에 끌어다 놓으세요. Torchwright가 빠진 것을 모두 찾아 실행되게 합니다.</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>패키지 빌드</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention, torchvision 등 무엇이든 됩니다. 알맞은 도구는 자동으로 선택됩니다.</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>로그를 붙여넣거나 끌어다 놓고 원인과 수정 방법을 확인하세요.</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>Python, torch, CUDA, 컴파일러가 서로 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>%1 구성이 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>아직 빌드가 없습니다</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>모든 빌드는 로그와 함께 여기에 보관됩니다.</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>이전 빌드</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>빌드가 끝났습니다</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>빌드를 중지할까요?</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>끝난 것은 그대로 남으며 나중에 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>설치된 패키지는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>중지하고 닫기</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>계속 빌드</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>다운로드가 잘 된다면 여기서 바꿀 것은 없습니다. 이 설정은 Torchwright에만 적용됩니다.</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>저장하고 연결 테스트</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>프록시</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>예: %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>프록시 없음</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>이 주소:</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>git과 pip를 포함한 모든 다운로드가 이 경로를 거칩니다.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>미러</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>미러는 사용 중인 지역에서 느리거나 차단된 서비스를 대신합니다. 믿을 수 있는 것만 사용하세요. 파일은 해시로 확인하지만 해시가 없는 파일도 있습니다.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>데이터 폴더</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>기본 폴더 사용</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Torchwright는 빌드, 도구, 백업을 여기에 보관합니다.</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>아직 저장되지 않음</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>데이터 폴더를 바꿀까요?</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>이 폴더 사용</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Torchwright가 %1에 보관하는 것</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>Torchwright 문제 신고…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>지우기…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>%1을(를) 완전히 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>필요한 것</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>선택 사항: 원하는 것을 고르세요</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>이미 있거나 필요 없음(%1)</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>스크립트</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>노드 팩</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>알려진 실패 없음(%1)</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>또는 경로나 저장소 주소 붙여넣기</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>살펴보기</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>requirements 파일 선택…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>폴더를 여기에 끌어다 놓으세요</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>ComfyUI 전체, 노드 팩 하나 또는 다운로드한 저장소.</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright가 파일을 읽고 목록을 보여 줍니다. 동의하기 전에는 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>다른 것 선택</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>구성을 중지할까요?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>프로젝트를 어디에 넣을까요?</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>미리 빌드된 wheel을 온라인에서 찾아 컴파일 줄이기</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>로드되는지 테스트</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>사용하려면 앱을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>테스트 실행</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>모두 복구</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>구성하기</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>컴파일하기 전에 필요한 것</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>또는 전용 환경 만들기</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>이번 구성에서 설치, 빌드, 다운로드한 것을 모두 되돌립니다.</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>이 파일을 만듭니다. 지금 쓰는 시작 파일은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>터미널 열기</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>시작 파일 만들기</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>빌드 도구와 함께 시작</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton, torch.compile과 일부 프로젝트는 실행 중에 컴파일하므로 그때 컴파일러가 필요합니다.</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>한 줄에 하나씩(예: %1)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>동시 파일 수</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>버전, 브랜치 또는 커밋</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>환경 변수</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>알려진 문제 방지</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>미리 빌드된 wheel이 있어도 컴파일</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>이전 빌드 결과를 재사용하지 않음</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>제자리에서 빌드: 컴파일된 파일을 소스 폴더에 넣기</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>빌드 후 패키지 설치</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>고급 옵션</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>파일: %1/%2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>해결 방법은 빌드가 멈추면 표시됩니다.</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>준비 중…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 빌드 중</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>중지하는 중…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>경과 시간: %1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>패키지 %1/%2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>남은 시간: 약 %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>메모리: %1/%2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>맞음</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>미검증</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>맞지 않음</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>이 PC에서 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>폴더에서 추가…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>미리 빌드된 wheel을 쓰면 이 중 아무것도 필요 없습니다. 다음 단계로 넘어가세요.</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>이 패키지에는 이 중 아무것도 필요 없을 수 있습니다. 소스를 보면 알 수 있으니 다음 단계로 넘어가세요.</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>지금 상태로는 컴파일에 실패합니다.</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>가장 잘 맞는 것이 이미 선택되어 있습니다. 최신 버전이 아닐 때도 많습니다.</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>없거나 맞지 않는 것이 있습니다. 다음 단계에서 해결 방법을 안내합니다.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>설치…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>다른 torch 사용</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>새 환경에 설치됩니다. 지금 것은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>Torchwright에 맡기기</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>계획을 세우는 중…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio와 CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>컴파일러와 CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>어느 Python에서 쓸 건가요?</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>앱이 사용하는 것을 선택하세요. 그 안의 torch는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>찾는 프로젝트가 맞나요?</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>검색하거나 이름, pip 명령 또는 주소 붙여넣기</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>무엇을 빌드할까요?</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>이번 빌드에 수정을 설정했습니다. 이제 패키지를 선택하세요.</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>"%1"은(는) 패키지 인덱스에서 조회해야 합니다.</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>인터넷에 연결합니다. 무엇이든 설치하기 전에 찾은 내용을 먼저 보여 줍니다.</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>조회</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>약 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 준비 완료</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>%1에 한 단계가 더 필요합니다</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>%1에 수정이 필요합니다</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>사용하려면 앱을 다시 시작하세요. 되돌리려면 변경 내역을 여세요.</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>이를 해결하기 전에는 작동하지 않을 수 있습니다. 되돌리려면 변경 내역을 여세요.</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>wheel 폴더 열기</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>소스의 변경 내용을 패치로 저장</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>게시자</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>빌드를 시작하지 못했습니다</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>이 빌드 정보</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>다른 방법으로 받기</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>먼저 온라인에서 미리 빌드된 wheel 찾기</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>wheel은 이미 컴파일된 패키지입니다. 사용하면 그 게시자를 신뢰하는 것입니다: %1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>맞는 것이 있으면 약 %1의 시간을 아낄 수 있습니다.</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1 파일로 저장…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>먼저 이것들을 추가해야 패키지가 실행됩니다</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>빌드에 실패해도 설치된 패키지는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>설치할 준비가 되었습니다</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>빌드할 준비가 되었습니다</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>맞는 wheel이 인덱스에 있으면 컴파일하지 않습니다.</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>이 wheel은 여기서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>아무것도 설치하지 않았습니다.</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>소스를 가져올 준비가 되었습니다</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>이 패키지에 어떤 도구가 필요한지는 파일을 봐야 알 수 있습니다. 이 PC에 없는 도구가 필요하면 컴파일 전에 빌드를 멈추고 해결 방법을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>먼저 수정할 것이 있습니다</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>먼저 미리 빌드된 wheel을 써 보세요</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>아직 이 PC에서는 컴파일할 수 없지만 wheel에는 컴파일러가 필요 없습니다. 찾아보려면 확인란을 선택하세요.</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>필요할 수 있는 것(%1)</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>컴파일하려면 필요한 것(%1)</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Torchwright가 미리 막아 주는 알려진 문제</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>이 패키지를 실행하려면 다음도 필요합니다: %1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>알아 두면 좋은 점</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>대신 이 PC에서 컴파일하려면</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>없는 것은 Torchwright가 받을 수 있습니다</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>빌드 중지</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python과 torch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Look for a ready-made wheel</source>
        <translation>미리 빌드된 wheel 찾기</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>이전 빌드에서 찾기</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>빌드 시작</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
</TS>
