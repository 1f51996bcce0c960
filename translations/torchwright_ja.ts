<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>PyTorch のヘッダーで Windows のコンパイラがつまずいています</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>NVIDIA と Microsoft のコンパイラを組み合わせると、PyTorch のヘッダーの 1 つを読み違えます。PyTorch には問題の部分を飛ばすスイッチがありますが、拡張機能には設定されません。プロジェクトのコードのせいではありません。</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>ヘッダーを手で編集するのは危険です。1 か所間違えるだけで、以後のビルドがすべて失敗します。</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>既定の設定では大きすぎるソースファイルがあります</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>あるソースファイルから生成されるコードが、Microsoft のコンパイラの既定の上限を超えています。コンパイラ設定 1 つで上限を外せます。副作用はありません。</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>信頼されていないファイルを Windows がブロックしました</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>スマート アプリ コントロールや組織が設定したルールは、Windows が知らないプログラムやライブラリを止めます。Python のパッケージはほとんどが署名されていないため、無害なものも止められることがあります。</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>ファイルのプロパティにある「許可する」(ブロックの解除) は効果がありません。</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>ビルドに必要な補助ツールがありません</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>このプロジェクトはビルド中に別のパッケージやプログラムを使いますが、それが未インストールか、ビルドから見えません。追加してからもう一度ビルドしてください。</translation>
    </message>
    <message>
        <source>Missing: {package}.</source>
        <translation>不足しているもの: {package}。</translation>
    </message>
    <message>
        <source>Missing: {module}.</source>
        <translation>不足しているもの: {module}。</translation>
    </message>
    <message>
        <source>Missing: {program}.</source>
        <translation>不足しているもの: {program}。</translation>
    </message>
    <message>
        <source>Installing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>pip が専用の一時的な Python でビルドする間は、インストールするだけでは足りません。--no-build-isolation を追加してください。</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>ビルドは遅いだけで、止まってはいません</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>あらゆるグラフィックカード向けに 1 ファイルずつコンパイルすると、何時間もかかることがあります。Torchwright はお使いのカード向けにだけ、複数のファイルを同時にコンパイルします。</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>パッケージがグラフィックカード非対応でビルドされています</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>このパッケージはビルド時に CUDA Toolkit を見つけられず、何も知らせずにグラフィックカード用のコードを省きました。CUDA ありで再ビルドする必要があります。</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>Python のファイルはありますが、コンパイル済みの部分がありません。同じ名前の未ビルドのソースフォルダーが、インストール済みのパッケージを隠していることもあります。</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>後から CUDA_HOME を設定しても、再ビルドするまでは何も変わりません。</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>この CUDA にはコンパイラ設定がもう 1 つ必要です</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>CUDA 13.2 以降、NVIDIA のヘッダーは Microsoft のコンパイラが既定で使う古いモードを受け付けません。PyTorch は新しいモードの設定を渡さないため、追加する必要があります。</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING を定義してもチェックが隠れるだけで、別のエラーが続くことがあります。</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>NVIDIA のコンパイラがクラッシュしました</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>あるソースファイルで、CUDA コンパイラの一部がクラッシュしました。メッセージがメモリに触れていても、たいていはその CUDA バージョンのバグです。別のバージョンなら、通常は同じファイルをコンパイルできます。</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>CUDA {cuda} は Windows でこのようにクラッシュすることが知られています。CUDA 12.8 と 13.0 なら同じコードをコンパイルできます。</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>毎回同じファイルで失敗する場合、メモリの増設、ページング ファイルの拡大、MAX_JOBS=1 は効果がありません。</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>ビルドが C++ コンパイラ (cl.exe) を見つけられません</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>Microsoft のコンパイラは cl.exe という名前で、通常のコマンドウィンドウからはその場所がわかりません。インストール自体はされているかもしれません。その場合は、コンパイラの設定を読み込んでからビルドを始めるだけで済みます。</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>cl.exe のフォルダーを PATH に追加するだけでは、次はヘッダーが見つからなくなります。</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake が古いビルド設定を使っています</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>このコンピューターに合わない Visual Studio かビルドフォルダーが CMake に指定されています。この設定は、以前のビルドの残りか、変数やスクリプトによるものです。</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>ノードパックと ComfyUI が合っていません</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>お使いの ComfyUI にはない機能を、コードが使っています。たいていはノードパックが ComfyUI より新しいためですが、逆の場合もあります。</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>"pip install comfy" では直りません。ComfyUI 自体のモジュールは pip で入れるものではありません。</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>ビルドコマンドが Windows には長すぎます</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows ではコマンドの長さに上限がありますが、このコマンドにはパスの長いファイルが多すぎます。ビルドフォルダーのパスを短くすれば、中のパスもすべて短くなります。</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>Windows で長いパスを有効にしても、ninja を無効にしても効果はありません。</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>パッケージのバージョンが、プログラムの想定と違います</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>パッケージはインストールされていますが、それを使うコードに対して新しすぎるか古すぎます。更新の後や、別のものをインストールした後によく起こります。合うバージョンにすれば直り、PyTorch はそのままで大丈夫です。</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>プログラムは {about} {version} を必要としています。</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>すべてのパッケージを一度に更新すると、たいていほかのものが動かなくなり、PyTorch が置き換わることもあります。</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>コンパイル中にメモリが足りなくなりました</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>複数のファイルを同時にコンパイルすると、それぞれが数 GB のメモリを使うことがあり、合計が空き容量を超えました。同時に処理する数を減らすと、遅くはなりますがメモリはずっと少なくて済みます。</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>/Zm フラグは効果がありません。</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python が英語以外のテキストを読み取れませんでした</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>プロジェクトのファイルかコンパイラの翻訳されたメッセージが、Python の想定とは違う文字コードでした。コンパイラのメッセージが原因なら、本当のエラーが隠れている可能性があります。それは次のビルドで表示されます。</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>メッセージに 'utf-8' codec とある場合、PYTHONUTF8=1 は効果がありません。</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>このビルドには、より新しい種類のプロセッサが必要です</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>このパッケージは、お使いのプロセッサにない命令 (AVX2 や AVX-512 など) を使うようにビルドされています。コンピューターの故障ではありません。その命令を使わないビルドか、このコンピューターでビルドしたものなら動きます。</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>不足しているもの: {instructions}。</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>別に置かれた CUB がこの CUDA Toolkit に合いません</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB は CUDA Toolkit に含まれるライブラリです。ビルドはその別のバージョンを見つけました。たいていは、以前のエラーを回避するためにダウンロードしたものです。</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>プロジェクトが CUDA 13 で削除されたものを使っています</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>このプロジェクトは古い CUDA Toolkit 向けに書かれており、CUDA 13 にはもうない名前を使っています。お使いのインストールは壊れていません。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>この CUDA Toolkit はそのグラフィックカード向けにビルドできません</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>この CUDA Toolkit が対応していない世代のグラフィックカードが指定されました。カードがツールキットより新しいか、サポートが終わった古いカードをプロジェクトが指定しています。</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>プロジェクトは古い世代の sm_{oldArchitecture} を指定しています。</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>sm_{newArchitecture} 世代には、より新しいツールキットが必要です。</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>ビルドで使われたのは CUDA {cuda} です。</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13 はお使いのグラフィックカードに対応しなくなりました。代わりに CUDA 12 でビルドしてください。</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>+PTX なしで古いカード向けにビルドすると成功はしますが、新しい世代では動きません。</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>CUDA Toolkit の一部がありません</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>ビルドに必要な NVIDIA CUDA Toolkit のファイルが見つかりませんでした。ツールキットが不完全 (conda や pip の軽量版によくあります) か、ビルドが違うフォルダーを探しています。</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>lib{driverLibrary}.so をリンクするには、ツールキットの lib64/stubs フォルダーを LIBRARY_PATH に追加してください。</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>足りないファイルをプロジェクトにコピーしても、次のファイルでエラーになるだけです。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>CUDA Toolkit が見つかりません</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>グラフィックカード向けのコンパイルには NVIDIA の CUDA Toolkit が必要ですが、PyTorch やドライバーには付属していません。未インストールか、ビルドが違うフォルダーを探しています。</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>お使いの PyTorch には CUDA Toolkit {torchCuda} が必要です。</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>そのフォルダーにツールキットがない場合や、PyTorch が CPU 専用版の場合、CUDA_HOME を設定しても効果はありません。</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>2 つの CUDA バージョンのライブラリが混在しています</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>PyTorch には専用の CUDA ライブラリが付属しています。その代わりに別のバージョンが読み込まれたか、パッケージがもっと新しいものを必要としています。</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>別のバージョンの {library} が読み込まれました。</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>見つからない関数は {symbol} です。</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>このプロジェクトには、より新しい CUDA Toolkit が必要です</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>ビルドが見つけた CUDA Toolkit は、プロジェクトの要件より古いものです。大事なのはツールキットのコンパイラ nvcc のバージョンで、PyTorch や nvidia-smi が表示するバージョンではありません。</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>プロジェクトには CUDA {neededCuda} 以降が必要です。</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>PyTorch だけを新しくしても、ツールキットは変わりません。</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>CUDA Toolkit がこの Visual Studio には古すぎます</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>Microsoft の C++ ライブラリは CUDA のバージョンを確認し、このバージョンを拒否します。新しい CUDA Toolkit か古い Microsoft のコンパイラが必要です。どちらも今のものを残したままインストールできます。</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>MSVC {msvc} には CUDA {neededCuda} 以降が必要です。</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>-allow-unsupported-compiler オプションだけでは、このチェックは無効になりません。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>CUDA Toolkit がお使いの PyTorch と合っていません</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch の作成に使われた CUDA と、ビルドが見つけた CUDA Toolkit のバージョンが違います。両方の最初の数字が同じである必要があります。ツールキットは複数インストールしておけます。</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch は CUDA {torchCuda} で作られていますが、ビルドで使われたのは CUDA {cuda} です。</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>PyTorch のファイルからチェックを削除すると、後でクラッシュするおそれのあるパッケージができます。</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>nvidia-smi が表示する CUDA バージョンはドライバーのもので、ツールキットのものではありません。</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio が CUDA を認識していません</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>このプロジェクトは Visual Studio 経由でビルドされ、それには CUDA Toolkit のファイルがいくつか必要です。Visual Studio を CUDA より後にインストールした場合や、Build Tools しかない場合、これらのファイルがありません。</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>CUDA_PATH や CMAKE_CUDA_COMPILER を設定しても、これらのファイルは追加されません。</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>プロジェクトが指定する C++ のバージョンが古すぎます</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>プロジェクトのビルド設定が、コードに必要なものより古い C++ のバージョンを指定しています。多くは PyTorch がプロジェクトより新しいときに起こります。たいていは、その設定を 1 つ上げれば解決します。</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++17.</source>
        <translation>PyTorch {torch} には C++17 が必要です。</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++20.</source>
        <translation>PyTorch {torch} には C++20 が必要です。</translation>
    </message>
    <message>
        <source>Changing the language version in Visual Studio's own window does not reach this build.</source>
        <translation>Visual Studio の画面で言語バージョンを変えても、このビルドには反映されません。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>ファイルを書き込む空きがありませんでした。ビルドは一時フォルダーとダウンロードキャッシュも使います。プロジェクトが別のドライブにあっても、これらは通常システムドライブにあります。</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>このウィンドウでは PyTorch に設定がもう 1 つ必要です</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>Visual Studio のコマンドウィンドウからビルドを開始しています。この場合、変数 DISTUTILS_USE_SDK が 1 でないと PyTorch は停止します。何も壊れてはいません。</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>Windows 全体に設定すると、通常のウィンドウでのビルドが失敗するようになります。</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>PowerShell では "set" は効きません。$env:DISTUTILS_USE_SDK=1 と入力してください。</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>ライブラリは見つかりましたが、起動できませんでした</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows はライブラリを見つけましたが、起動中に失敗しました。よくある原因は Microsoft の Visual C++ ランタイムが古いことです。更新は無料で、すぐに終わります。</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>同じ PyTorch や、その CPU 版を再インストールしても効果はありません。</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>パッケージに必要なライブラリがありません</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>パッケージはインストールされていますが、必要なライブラリファイルを読み込めませんでした。多くの場合、お使いのものとは別のバージョンの CUDA や PyTorch 用にビルドされているか、システムの一部が足りません。</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>CUDA {builtFor} 用にビルドされていますが、お使いの torch は CUDA {torchCuda} です。</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} は CUDA {builtFor} の一部です。</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} は cuDNN {builtFor} の一部です。</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} は Microsoft の Visual C++ ランタイムの一部です。</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} は NVIDIA ドライバーの一部です。</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>FFmpeg のライブラリが必要です。</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>不足しているもの: {library}。</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>{symbol} が必要ですが、これは読み込まれたシステムライブラリより新しいものです。</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>Windows 版の PyTorch {torch} には、必要なライブラリが 1 つ欠けています。バージョン 2.4.1 で修正されています。</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>Web サイトから DLL ファイルを単体でダウンロードして System32 に入れるのは、絶対にやめてください。マルウェアが含まれていることがあります。</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>別のバージョンのライブラリが読み込まれました</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>必要なライブラリは見つかりましたが、そのバージョンには関数が 1 つ足りません。たいていは、別のプログラムやパッケージに付属する同じライブラリが先に見つかるためです。</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>NVIDIA ドライバーが古すぎます</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>このプログラムは、グラフィックドライバーが対応するものより新しい CUDA でビルドされています。ドライバーの更新は無料で、再ビルドも不要です。</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>お使いのドライバーはバージョン {driver} です。</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>CUDA {torchCuda} にはドライバー 580 以降が必要です。</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>CUDA Toolkit だけを新しくすると、かえって悪化します。</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>Microsoft の C++ ライブラリが確認を求めています</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Microsoft は以前、一部のデータのメモリ配置を修正しました。ビルド側で修正後の方式を承認するまで、ライブラリは先に進みません。コンパイラ設定 1 つで承認できます。</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>ファイルが使用中か、保護されています</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>ファイルの書き込みまたは置き換えができませんでした。たいていは、ComfyUI や別の Python など実行中のプログラムが開いています。そうでなければ、そのフォルダーを変更する権限がありません。</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>--user でも「管理者として実行」でも、使用中のファイルは解放されません。ウイルス対策ソフトは無効にしないでください。</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>プロジェクトが Linux 用のコンパイラ設定を使っています</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>Linux 用のコンパイラにしか通じない設定が渡され、Microsoft のコンパイラが停止しています。ほとんどは警告を制御するだけなので、省いてかまいません。</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>Visual Studio の再インストールや CMake の更新は効果がありません。</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>C++ コンパイラがこの CUDA Toolkit には新しすぎます</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>CUDA Toolkit は、その公開時にあったコンパイラでしか動きません。新しいツールキットか古いコンパイラが必要です。どちらも今のものを残したままインストールできます。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>この CUDA Toolkit で使える gcc はバージョン {maxGcc} までです。</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>host_config.h を編集しても、さらに難しいエラーになるだけです。</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>C++ コンパイラが古すぎます</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>PyTorch または CUDA には、ビルドが見つけたものより新しいコンパイラが必要です。今のものを残したまま、新しいものをインストールできます。</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>この PyTorch には gcc {minGcc} 以降が必要です。</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>更新が、プログラムのファイルへの変更とぶつかりました</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git は、新しいバージョンと、ここで変更されたファイルをまとめられませんでした。更新が途中で止まったか、コードの中に競合の印が残っています。</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>このコードには新しい世代のグラフィックカードが必要です</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>プロジェクトが bf16 や fp8 など、古いグラフィックカードにはない機能を使っています。お使いのカードがそれに当たるか、不要な古いカードがビルド対象に含まれています。</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>このコードには sm_{neededArchitecture} 以降の世代が必要です。</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>お使いの {gpuName} の世代は {gpu} です。</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>Triton、CUDA、Build Tools を再インストールしても、カードの機能は増えません。</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>ビルドで 32 ビットのコンパイラが使われました</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>PyTorch と CUDA には 64 ビットのコンパイラが必要です。Visual Studio の通常の「開発者コマンド プロンプト」(Developer Command Prompt) や 32 ビットの Python では、32 ビット版が選ばれます。</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>管理者として実行しても、使われるコンパイラは変わりません。</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>C++ コンパイラがインストールされていません</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>このパッケージはコンパイルが必要で、Linux ではコンパイラの gcc と g++ を使います。どちらも無料で、システムのパッケージマネージャーから入手できます。</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>この Jittor は Microsoft のコンパイラではコンパイルできません</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>バージョン 1.3.9 以降の Jittor には、Linux 用のコンパイラしか受け付けないコードが含まれています。古い Jittor にはありません。お使いの Python や CUDA のせいではありません。</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Jittor 1.3.8.5 には、バージョン 2 より前の NumPy も必要な場合があります。</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>Jittor のアップグレード、キャッシュの消去、data.cc の編集は効果がありません。このファイルは毎回作り直されます。</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>エラー自体はログのこの部分にありません</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>これらの行からは、ビルドが失敗した理由がわかりません。理由はたいてい末尾よりずっと上にあります。"FAILED:" か "error" がある最初の行から最後の行まで、できれば全体をコピーしてください。ウィンドウに残っていない場合は、コマンドの末尾に -v &gt; build.log 2&gt;&amp;1 を付けて再実行し、build.log を開いてください。</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>コードが "long" を Linux と同じ大きさだと想定しています</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>数値型 "long" は Linux では 64 ビットですが Windows では 32 ビットしかないため、ここでは PyTorch のテンソルに合いません。代わりに "int64_t" と書けば、どちらでも動きます。</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>.lib ファイルが足りないわけではなく、コンパイラ設定でも直りません。</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch がモデルファイルの読み込みを拒否しました</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>バージョン 2.6 以降の PyTorch は、モデルファイルから単純な重みだけを読み込みます。それ以外の内容はコードを実行できてしまうためです。古いファイルの多くは重み以外も含んでおり、古いプログラムは拒否されることを想定していません。</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python が同じ名前の別のファイルを読み込みました</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>同じ名前のファイルかフォルダーが 2 つあり、Python が違うほうを選びました。utils のようなよくある名前や、スクリプトの名前がパッケージと同じ場合に起こります。</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>その名前は {name} です。</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>Microsoft のコンパイラが誤った C++ バージョンを報告しています</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>Microsoft のコンパイラは、特に指定しないと 1998 年の C++ にしか対応していないと報告します。このプロジェクトのライブラリがそれを信じて、必要な部分を省いています。コンパイラ設定 1 つで直ります。</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>/std: を上げるだけでは何も変わりません。</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>コンパイラが設定なしで起動しました</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>Microsoft のコンパイラは起動しましたが、自分のファイルの場所を知らされていません。cl.exe を通常のコマンドウィンドウから起動した場合や、INCLUDE や LIB を手動で設定した場合に起こります。</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Microsoft のコンパイラ用の設定が NVIDIA のコンパイラに渡されました</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>NVIDIA のコンパイラは、スラッシュで始まる設定を 2 つ目のソースファイルと見なして停止します。Microsoft のコンパイラに引き渡す設定だと明示する必要があります。</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>フォルダー名にスペースがある場合も、同じメッセージが出ることがあります。</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>コードが Linux でしか通らない方法で定数を使っています</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>Microsoft のコンパイラは、内側の小さな関数の中で使われた値が定数であることを見失います。これらの値に static を付ければ解決し、コードの動作は変わりません。</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>Microsoft の C++ コンパイラがインストールされていません</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>このパッケージはコンパイルが必要で、Windows では Microsoft の無料の C++ Build Tools を使います。Visual Studio だけでは足りず、「C++ によるデスクトップ開発」にチェックを入れる必要があります。</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>Visual C++ 再頒布可能パッケージと Visual Studio Code には、コンパイラは含まれていません。</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>Visual Studio がこの CUDA Toolkit には新しすぎます</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>CUDA Toolkit は、その公開時にあった Microsoft のコンパイラでしか動きません。Visual Studio 2022 の更新版でも新しすぎることがあります。古いコンパイラは、今のものを残したままインストールできます。</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} で使える MSVC は {cudaMaxMsvc} までですが、お使いのものは {msvc} です。</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>メッセージの年号は当てになりません。12.4 より前の CUDA は Visual Studio 2022 対応と表示しますが、その後期の更新版は拒否します。</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>Microsoft の C++ コンパイラが古すぎます</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch か CUDA が、このコンパイラにはまだない C++ の機能を使っています。新しいコンパイラは、今のものを残したままインストールできます。</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>ビルドで使われたのは MSVC {msvc} です。</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>このビルドには C++20 が必要ですが、CUDA で使えるのは Visual Studio 2022 以降だけです。Visual Studio 2019 を更新しても解決しません。</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>CUDA {cuda} には MSVC {cudaMinMsvc} 以降が必要です。</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>コードが大きな数値型を小さな型に入れています</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>コードが、明示せずに数値を小さな型へ変換しています。Linux 用のコンパイラは見逃しますが、Microsoft のコンパイラは受け付けません。その行を少し編集する必要があります。</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>PyTorch のファイルが編集されていて、何もコンパイルされません</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>PyTorch の cpp_extension.py で ['ninja', '-v'] を ['ninja', '--version'] に変えるという対処法が広まっていますが、このログはその結果のようです。こうすると Ninja はバージョンを表示するだけになります。編集を元に戻してもう一度ビルドすると、本当のエラーがわかります。</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>ビルドツールの Ninja が見つかりません</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja はコンパイラを実行する小さなプログラムです。未インストールか、ビルドが探さない Python の Scripts フォルダーにあります。</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>そのフォルダーが PATH にない限り、ninja を再インストールしても効果はありません。</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>ビルドがグラフィックカードを認識できませんでした</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>ビルドがグラフィックカードの世代を問い合わせましたが、応答がありませんでした。多くの場合、PyTorch が CPU 専用版か、NVIDIA ドライバーがありません。世代は自分で指定することもできます。</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>プログラムに、お使いのグラフィックカード用のコードがありません</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>グラフィックカード用のコードは特定の世代向けにビルドされますが、お使いの世代が含まれていません。拡張機能のエラーなら、お使いのカード向けに再ビルドしてください。PyTorch 自体のエラーなら、別の PyTorch が必要です。</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>お使いの {gpuName} には、CUDA 12.8 以降向けにビルドされた PyTorch 2.7 以降が必要です。</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>お使いの {gpuName} には、CUDA 12.6 以前向けにビルドされた PyTorch が必要です。</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>メッセージにあるヒントの CUDA_LAUNCH_BLOCKING と TORCH_USE_CUDA_DSA は効果がありません。CUDA Toolkit だけを新しくしても同じです。</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>このパッケージは Windows 向けに公開されていません</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>プロジェクトが、Linux 向けにしか公開されていないパッケージを要求しています。代表的な Triton には、別の名前の Windows 版があります。それ以外は省けることもよくあります。</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>不足しているもの: {linuxPackage}。</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>別のバージョンの Python や --pre は効果がありません。</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>知らない人のダウンロードリンクにある wheel には、何が入っているかわかりません。</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>パッケージが別の NumPy 用にビルドされています</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>コンパイル済みのパッケージが、インストールされている NumPy と合いません。たいていは NumPy 1 用にビルドされたのに、今は NumPy 2 が入っています。NumPy 1 に戻すか、パッケージを再ビルドしてください。</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>Python {python} 用の NumPy 1 はないため、パッケージの再ビルドか更新が必要です。</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>--no-cache-dir なしで再インストールすると、同じ古いビルドが戻ってきます。</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>ビルドが NumPy のヘッダーファイルを見つけられません</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>このプロジェクトは C または C++ から NumPy を使いますが、そのファイルの場所をコンパイラに伝えていません。setup.py に 2 行追加すれば直ります。</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>この CUDA は PyTorch 付属のヘッダーを読み違えます</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>Windows の CUDA 11.5 と 11.6 は、PyTorch 内の補助ライブラリ pybind11 をコンパイルできません。NVIDIA のコンパイラのバグです。別のバージョンの CUDA か、1 行の編集で回避できます。</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python がパッケージの別のコピーをインポートしています</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>以前のインストールやソースフォルダーにあるファイルが、パッケージのモジュールの 1 つと同じ名前です。Python はそのファイルを先に見つけるため、このままではインストールしたコードが実行されません。</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>そのバージョンには、お使いの Python 用のビルド済みファイルがありません</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>このパッケージは通常、ビルド済みで配布されています。指定されたバージョンには (たいていは古いために) お使いの Python 用のファイルがなく、pip がコンパイルしようとしました。新しいバージョンか古い Python を使えば、コンパイラは不要です。</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>対象のパッケージは {pinned} です。</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>コンパイラをインストールするだけでは、めったに解決しません。古いコードは、新しい Python 向けにはコンパイルできないことが多いためです。</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>2 つの OpenMP ライブラリがぶつかっています</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>OpenMP は、プログラムがプロセッサのすべてのコアを使えるようにするものです。いくつものパッケージやプログラムに付属しており、ここではその 1 つが別のものを邪魔しています。再ビルドは必要ありません。</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>古いほうが先に読み込まれています。それには {symbol} がありません。</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>このコードで CUDA 13 と Microsoft のコンパイラが食い違っています</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13 は一部のデータをより厳密な方法でメモリに配置しますが、Microsoft のコンパイラはそれを関数に渡せません。最新のグラフィックカード向けのコードが影響を受けます。CUDA 12.8 と 12.9 にはこの規則がありません。</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>ヘッダーからアラインメント指定を削除するとコンパイルは通りますが、実行時に "misaligned address" で失敗します。</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>インストール済みのパッケージが不完全か、ファイルが混ざっています</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>一部のファイルがなくなっているか、別のバージョンのものです。インストールが中断されたときや、プログラムを開いたままインストールしたときに起こります。そのパッケージだけをきれいに入れ直せば直ります。</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip がパッケージの合うバージョンを見つけられませんでした</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>この Python とシステム向けには公開されていないパッケージやバージョンが要求されています。たいていは、Python がプロジェクトの想定より新しいか古いことが原因です。末尾が +cu の PyTorch は、PyTorch 公式のダウンロードサイトにしかありません。</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>不足しているもの: {requirement}。</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows のメモリが足りず、PyTorch を読み込めません</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>PyTorch のライブラリは、読み込むプロセスごとに数 GB を確保します。メモリと、Windows が予備のメモリとして使うページング ファイルが足りませんでした。</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>フォルダー名にスペースか特殊な文字があります</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>一部のビルドツールは、パスをスペースで区切ったり、日本語など A～Z 以外の文字を文字化けさせたりして、ファイルを見つけられなくなります。半角英数字だけの名前のフォルダーでビルドすれば回避できます。</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>今回は CUDA ツールキットのフォルダーが原因で、nvcc が {toolkitHeader} を見つけられません。ツールキットを C:\CUDA のようなフォルダーに移動してください。</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>Windows のユーザーフォルダーの名前は変更しないでください。アカウントが壊れるおそれがあります。</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>ファイルのパスが Windows には長すぎます</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>Windows の多くのプログラムは 260 文字を超えるパスを扱えませんが、ビルドは深い階層のフォルダーを作ります。名前の短いフォルダーでビルドすれば回避できます。</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>Windows で長いパスを有効にするだけでは不十分です。それでもコンパイラや ninja が失敗することがあります。</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>コードが Linux 専用に書かれています</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>プロジェクトが、Linux にはあって Windows にはない名前やファイルを使っています。小さな書き方の違いは自動で直せます。Linux のヘッダーが丸ごと足りない場合は、プロジェクトの Windows 版が必要です。</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>不足しているもの: {unixName}。</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>空の unistd.h や Linux からコピーしたものを使っても、たいていはエラーの場所が変わるだけです。</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>必要なプログラムが見つかりませんでした</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>このコードは、別のプログラム (音声や動画用の FFmpeg など) を起動します。そのプログラムがインストールされていないか、そのフォルダーが PATH にありません。</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>"pip install ffmpeg" では、このプログラムはインストールされません。</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>インストールされているのは、同じ名前の別のプロジェクトです</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>空いている名前なら誰でもパッケージを公開できるため、どのプロジェクトのことか pip にはわかりません。今入っているものには、このプログラムが使う機能がありません。削除して、正しいものをインストールしてください。</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>pip で更新や再インストールをしても、同じ間違ったパッケージがまた入ります。</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>このプログラムが使う Python が起動しません</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>環境が指している Python は、移動または削除されたか、もともとインストールされていません。プログラム自体はまだ実行されていません。</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>この Python にはコンパイルに必要なファイルがありません</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>Python 向けのコンパイルには、Python.h などのヘッダーファイルが必要です。ポータブル版アプリに入っている小さな Python には付属しておらず、Linux では別のパッケージになっています。後から追加できます。</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>Python {python} のファイルである必要があります。</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>別のバージョンの Python からファイルをコピーすると、クラッシュするパッケージができます。</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>Python のリンク用ライブラリが見つかりません</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>ビルドの最後の段階で、Python の libs フォルダーにある python312.lib などのファイルが必要です。ポータブル版の Python には付属しておらず、仮想環境では古い PyTorch が違う場所を探してしまいます。</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib はデバッグ版かフリースレッド版の Python のものです。通常の Python を使い、Release モードでビルドしてください。</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>お使いの Python は、このプロジェクトには新しすぎます</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>プロジェクトか、それが使うパッケージが、新しい Python で削除または変更された機能に頼っています。小さなパッケージで補えることもあります。補えない場合は、そのコードの新しいバージョンか、古い Python が必要です。</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>不足しているもの: {dropped}。</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>お使いの Python は、このプロジェクトには古すぎます</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>このプロジェクトは、お使いのバージョンより後に Python に追加された機能を使っています。新しい Python か、プロジェクトの古いバージョンが必要です。</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>pip やパッケージを更新しても、Python のバージョンは変わりません。</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>2 つのパッケージが、両立しないバージョンを求めています</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>あるパッケージに必要なバージョンを別のパッケージが認めないため、インストーラーは何も変更せずに止まりました。メッセージに両方の名前があります。どちらかの条件をゆるめる必要があります。</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>このコンパイラでは CUDA が floor と ceil を使えません</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Visual Studio 2019 の更新でこれらの関数が変わり、CUDA がグラフィックカード上で実行できなくなりました。多くのプロジェクトはすでに対応済みです。未対応でも、少しの編集で回避できます。</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>必要なモジュールがインストールされていません</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>この Python にないモジュールを、コードが必要としています。よくあることで、何も壊れてはいません。足りないものを追加して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>不足しているパッケージは {package} です。</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about} はコンパイル済みのパッケージなので、お使いの PyTorch に合っている必要があります。Torchwright は、まずビルド済みのものを探します。</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>{module} は、プロジェクトのうちコンパイルが必要な部分で、まだビルドされていないようです。</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>エラーに出た名前で "pip install" すると、知らない人のパッケージが入ったり、別の Python に入ったりすることがあります。</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>setuptools のバージョンがこのビルドに合いません</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools はビルドを実行する Python パッケージです。新しいバージョンでは古い PyTorch やプロジェクトがまだ使う機能が削除されており、古すぎるものは新しい Python で動きません。別のバージョンにすれば解決します。</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>お使いの setuptools は {setuptools} です。</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>pip が専用の一時的な Python でビルドする間は、変更するだけでは足りません。--no-build-isolation を追加してください。</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>コンパイラが理由を示さずに停止しました</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>コンパイラは失敗しましたがメッセージを出さなかったため、ログに理由がありません。多くの場合、起動できなかったかクラッシュしています。その手順だけを単独で再実行すると、たいてい詳しいことがわかります。</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>PyTorch 内の ['ninja', '-v'] を ['ninja', '--version'] に変えると何もコンパイルされず、以後のビルドがすべて失敗します。</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>コンパイラがソース内の特殊な文字を読み違えています</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>ソースファイルは UTF-8 で保存されていますが、コンパイラは Windows の言語の古い文字コードで読んでいます。そのため引用符や改行が抜け落ちます。コンパイラ設定 1 つで直ります。</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>/wd4819 フラグは警告を隠すだけです。Windows の言語を変更する必要はありません。</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>ダウンロードに失敗しました</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>プロジェクトかそのパッケージを取得できませんでした。アドレスの入力ミスや非公開のアドレスのほか、接続、プロキシ、ファイアウォールが原因の可能性があります。</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>証明書のチェックを無効にすると、インストールするものを第三者に改ざんされるおそれがあります。</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>プロジェクトのロックファイルが合っていません</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>ロックファイルは、インストールするファイルを正確に並べた一覧です。このロックファイルは古いか、別の種類のコンピューター用です。作り直すことができます。</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>{locked} 自体には Windows 用も Linux 用もあります。省かないでください。</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>コードに include 行が足りません</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>コードが、ヘッダーをインクルードせずに標準の名前を使っています。古いコンパイラや CUDA では、たまたまそのヘッダーがインクルードされていました。1 行追加すれば直ります。</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>コマンドに指定されたファイルが見つかりませんでした</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>説明書の想定とは別のフォルダーから実行されたか、設定内のパスが間違っています。</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>ソースコードの一部がダウンロードされていません</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>このプロジェクトは、コードの一部をサブモジュールと呼ばれる別のリポジトリに置いています。ZIP でのダウンロードや単なる "git clone" では、そのフォルダーが空のままです。取得するだけで解決します。</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>"git submodule update" は --init なしでは何もせず、ZIP ファイルから展開したフォルダーでは使えません。</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows がリンクを作成できませんでした</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>プログラムがシンボリックリンク (Linux でよく使われるショートカットの一種) を作ろうとしました。Windows では特別な設定が必要で、これを正しく扱えないインストールスクリプトもあります。ファイルが使用中なのではありません。</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>パッケージが別の PyTorch 用にビルドされています</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>コンパイル済みのパッケージは、ビルド時のバージョンの PyTorch でしか動きません。このパッケージは別のバージョン用です。更新の後によく起こります。再ビルドするか、合うものに置き換える必要があります。</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>お使いの PyTorch は {torch} です。</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>"pip install -U" でパッケージをアップグレードすると、PyTorch が置き換わり、ほかのパッケージが動かなくなることがあります。</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>プロジェクトが、PyTorch から削除された機能を使っています</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>このコードは古い PyTorch 向けに書かれており、使っている名前がその後削除されました。よくあるものは自動で置き換えられます。それ以外は、新しいバージョンのプロジェクトが必要です。</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>古い PyTorch でも動くことがありますが、新しいグラフィックカードは使えません。</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>お使いの PyTorch はこのグラフィックカードに対応していません</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>PyTorch にはビルドできるグラフィックカードの世代の一覧があり、指定された世代はそこにありません。カードが PyTorch より新しいか、TORCH_CUDA_ARCH_LIST に入力ミスがあります。</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} は世代 {architecture} に対応していません。</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>一覧は PyTorch の中にあるため、CUDA Toolkit だけを新しくしても効果はありません。</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>これらのパッケージのビルド後に PyTorch が変わりました</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>コンパイル済みのパッケージは、ビルド時の PyTorch でしか動きません。パッケージを再ビルドするか、以前の PyTorch に戻してください。</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>お使いの PyTorch はグラフィックカードに対応していません</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch には CPU 専用版と CUDA 版があり、この Python に入っているのは CPU 専用版です。Windows で単に "pip install torch" とするとこちらが入ります。別のものをインストールしたときに一緒に入ることもあります。</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>CUDA Toolkit をインストールしても、CUDA_HOME を設定しても、PyTorch の種類は変わりません。</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>ビルドから PyTorch が見えません</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>このパッケージはビルド中に PyTorch を必要とします。pip は通常、空の一時的な Python でビルドするため、お使いの PyTorch が見えません。この Python に PyTorch がまだインストールされていない可能性もあります。</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>今回はビルド中ではありません。PyTorch のない Python でプログラムが起動されました。</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>pip がビルドから PyTorch を隠している間は、再インストールしても効果はありません。</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>Windows で単に "pip install torch" とすると、グラフィックカード非対応版が入ります。</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>PyTorch がこのプロジェクトには古すぎます</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>プロジェクトが、お使いのバージョンより後に PyTorch に追加された機能を使っています。新しい PyTorch か、古いバージョンのプロジェクトが必要です。</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>Windows で単に "pip install -U torch" とすると、グラフィックカード非対応版が入ります。</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>Triton がないか、バージョンが合っていません</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton は、プログラムの実行中にグラフィックカード用のコードをコンパイルします。PyTorch の各リリースに合う Triton のバージョンは 1 つで、古いパッケージには古い Triton が必要なこともあります。</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>新しいバージョンの Triton には triton.{removed} がありません。これを必要とするパッケージを更新してください。</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>この Triton は CUDA {newCuda} より古いものです。新しい PyTorch なら、新しい Triton と一緒に使えます。</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>この Triton は、お使いのグラフィックカードより古いものです。</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>コンパイル済みパッケージの一部が欠けています</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>コンパイル済みのファイルが、そのファイルにもライブラリにもない関数を呼び出しています。多くの場合、以前のビルドのファイルが混ざったか、ビルドでソースファイルやライブラリが抜けています。</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>このエラーは判別できません</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright はこの失敗をまだ知りません。大事なのは最初のエラーで、後のエラーはたいていその影響です。最初のエラーを Web で検索するか、ログ全体をパッケージの作者に見せてください。</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Visual Studio の起動スクリプトが失敗しました</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>コンパイラを準備する Visual Studio のスクリプトが、エラーで停止しました。たいていは PATH 変数が長すぎるか壊れた項目を含んでいるか、同じウィンドウでスクリプトを何度も実行したことが原因です。</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>スクリプトは常に cmd で実行されるため、PowerShell に替えても効果はありません。</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>指定したファイルは、このフォルダーにありません</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip はコマンドを実行したフォルダーでファイルを探しますが、そこにありません。別のフォルダーにあるか、名前が少し違うか、まだダウンロードされていません。</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>この wheel ファイルは別の Python 用です</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>wheel の対象は名前でわかります。cp312 は Python 3.12、win_amd64 は 64 ビット版 Windows です。この wheel は、pip を実行した Python に合いません。</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>Python 3.{builtFor} 用にビルドされています。</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>ファイル名を変えれば pip は受け付けますが、読み込めません。</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>このメッセージに PyTorch や CUDA のバージョンは関係ありません。</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Windows のヘッダーが "min" と "max" という単語と衝突しています</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>Windows のヘッダーが "min" と "max" を独自のコードに置き換えるため、これらの名前を使う標準の C++ が壊れます。コンパイラ設定 1 つで無効にできます。</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>警告 C4003 を隠しても、エラーは残ります。</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>Windows SDK がありません</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>コンパイラはありますが、Windows 自体の開発用ファイルがありません。Visual Studio Installer に、Windows SDK という別のチェックボックスがあります。</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>rc.exe や個々のヘッダーをコンパイラのフォルダーにコピーしても、問題が隠れるだけです。</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Windows のヘッダーが "small" という単語と衝突しています</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>Windows のヘッダーが "small" という単語をすべて "char" に置き換えます。PyTorch か CUDA のヘッダーがこの単語を名前に使っているため、コンパイルできなくなります。お使いの PC に問題はありません。</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>PyTorch {torch} にはこの衝突があります。バージョン 2.12 で解消されました。</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>CUDA {cuda} のヘッダーにはこの衝突があります。CUDA 12 で解消されました。</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>Windows がこの単語を後から定義するため、-Usmall フラグは効きません。</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>パッケージが別の Python に入りました</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>PC には複数の Python が入っていることがあり、単なる pip コマンドは最初に見つかったものを使います。アプリから見えるのは、そのアプリの Python にあるパッケージだけです。</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>パッケージは動きますが、計算結果が間違っています</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>パッケージのビルドと読み込みはできましたが、簡単なテストで誤った答えが出ました。まだ当てにしないでください。一から再ビルドするか、CUDA やプロジェクトのバージョンを変えると直ることがあります。</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>最新の Visual C++ 再頒布可能パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>ソースファイルを、このシステムのコードページではなく UTF-8 として読み込みます。</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>コンパイラの起動メッセージが翻訳されていると失敗する、torch のチェックを飛ばします。</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>大きなコンパイル済みファイルを許可する</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>このビルドにコンパイラ設定 /bigobj を追加します。</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>ビルド 1 回分</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>同じウィンドウでもう一度ビルドします。</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>CUDA のファイルを Visual Studio にコピーする</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>Visual Studio で CUDA コードをコンパイルするための 4 つのファイルを追加します。</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 分</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>CUDA Toolkit のフォルダーで extras\visual_studio_integration\MSBuildExtensions を開き、すべてのファイルをコピーします。</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>Visual Studio のフォルダーで MSBuild\Microsoft\VC、番号が最も大きいフォルダー (v170 など)、BuildCustomizations の順に開き、ファイルを貼り付けます。</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>プロジェクトの build フォルダーを削除して、もう一度ビルドします。</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>足りない型変換をソースに追加する</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>ファイルと行はエラーに示されています。</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>数分</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>そのファイルの該当する行を開きます。</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>中かっこ内の値を、エラーに示された変換先 ("to" の後) の型で囲みます。型が int なら、size は static_cast&lt;int&gt;(size) になります。</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>ファイルを保存し、そのフォルダーからもう一度ビルドします。</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>足りない include 行をソースに追加する</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>ヘッダー名</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>そのファイルを開き、先頭の行として次を追加します: #include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>NumPy の場所をビルドに伝える</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>NumPy のヘッダーフォルダーをプロジェクトの setup.py に追加します。</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>setup.py の先頭に追加します: import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>setup() の呼び出しに追加します: include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>足りない NVIDIA ライブラリを追加する</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>今のバージョンを残したままインストールできます。</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>10～30 分</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>名前に cudnn が含まれる場合は、そのバージョンを次の場所から入手します: https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>それ以外は、該当する CUDA Toolkit を次の場所からインストールします: https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>そのファイルがあるフォルダーを PATH (Linux では LD_LIBRARY_PATH) に追加します。</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>Python のヘッダーとインポートライブラリを追加する</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>埋め込み版 Python にない Include フォルダーと libs フォルダーを、同じバージョンの公式パッケージから追加します。</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>約 15 MB</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>お使いの Python のバージョンのパッケージを https://www.nuget.org/packages/python からダウンロードし、ZIP ファイルとして開きます。</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>中の tools\include と tools\libs フォルダーを、python.exe と同じ場所にコピーします。</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>SageAttention 付きで ComfyUI を起動する起動ファイルを追加する</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>ComfyUI は、指定されたときだけ SageAttention を使います。今の起動ファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>数秒</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>ComfyUI の起動に使っている .bat ファイルをコピーし、コピーの中の main.py の後に --use-sage-attention を追加します。</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>ブロックされたファイルを許可してもらう</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>Windows が許可するものを変更できるのは、この PC を管理している人だけです。</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 分</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>スマート アプリ コントロールをオフにすると保護が弱まり、再びオンにするには Windows の再インストールが必要になることがあります。</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>職場や学校の PC では、エラーを IT 部門に送ります。</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>自分の PC では、ブロックされたパッケージの別のバージョンを試します。そちらは Windows に信頼されるかもしれません。</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>自分でビルドしたパッケージは、スマート アプリ コントロールをオフにしないと動かないことがあります。切り替えは「Windows セキュリティ」の「アプリとブラウザー コントロール」にあります。</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>両方とも動かす</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>チェックを無効にします。うまくいくことも多いですが、安全ではありません。</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>プログラムが異常終了したり、間違った結果を出したりすることがあります。</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>実行します: set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>そのターミナルからプログラムを起動します。</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>パッケージの新しいバージョンを許可する</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>新しいバージョンには、たいていより多くの Python 用のビルド済みファイルがあります。</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>新しいバージョンでは、プロジェクトが動かないことがあります。</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>プロジェクトの requirements.txt かコマンドで、パッケージ名の後ろのバージョンを削除します。</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>別のパッケージがそのバージョンを求めている場合は、そのパッケージにも同じことをします。</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>もう一度インストールします。</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>信頼できる場合は、すべてのモデルファイルを許可する</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>このファイルだけでなく、プログラムが読み込むすべてのモデルファイルで PyTorch のチェックをオフにします。終わったらオンに戻してください。</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>このようなファイルは、どんなコードでも実行できます。なるべく .safetensors ファイルを使ってください。</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>まずプログラムかノードパックを更新します。作者がすでに解決しているかもしれません。</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>プログラムが読み込むモデルファイルをすべて信頼できる場合にだけ、先に進んでください。どのファイルも、お使いの PC でコードを実行する可能性があります。</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>コマンド プロンプトで実行します: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>そのウィンドウからプログラムを起動します。</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>終わったら、プログラムとそのウィンドウを閉じます。これでチェックがオンに戻ります。</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>コンパイラのバージョンチェックを無効にする</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>CUDA とコンパイラの一方がもう一方を受け付けない場合でも、一緒に動かします。最後の手段です。</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>コンパイラがクラッシュしたり、誤った結果を出すコードができたりするおそれがあります。</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>実行します: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>同じプロンプトからもう一度ビルドします。</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>この torch のコピーを保存する</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch は古い nightly ビルドを削除しますが、ビルドしたものはこの torch でしか動かないことがあります。コピーがあれば、更新後も Torchwright でこの torch に戻せます。</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>約 3 GB のディスク容量</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>"pip download" でこの torch の wheel をダウンロードし、ファイルを保存しておきます。</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>プロジェクトの作者に尋ねる</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>すでに誰かが解決しているか、お使いの環境で動くバージョンを作っているかもしれません。</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>プロジェクトの Issues ページでエラーメッセージを検索します。</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>当てはまるものがなければ、新しい Issue を作成して Torchwright のレポートを添付します。</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>グラフィックカードに合った設定を使う</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>ほとんどのプログラムは、遅くはなりますが最新の機能なしでも動きます。</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>プログラムの設定で、bf16 や fp8 の代わりに fp16 か fp32 を選びます。</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>torch.compile、FlashAttention、SageAttention を無効にするか、アテンションに "sdpa" を選びます。</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>プロジェクト自体をビルドできない場合は、README で古いカード向けのバージョンを探します。</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>プロジェクト内のコンパイルが必要な部分をビルドする</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>ソースはプロジェクトに付属しています。その setup.py があるフォルダーを選ぶと、Torchwright がビルドします。</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>プロジェクトのフォルダーで setup.py を検索します。多くの場合、submodules、extensions、lib、ops のどれかの中にあります。</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>FOLDER をそのフォルダーのフルパスに置き換え、お使いの Python に次を付けて実行します: -m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>Torchwright でビルドする</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright が x64 コンパイラ、CUDA、ninja を準備し、ビルドからお使いの torch が見えるようにします。</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>スタート メニューから「x64 Native Tools Command Prompt」を開きます。</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>実行します: set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>CUDA_HOME と CUDA_PATH にツールキットのフォルダーを設定し、その bin フォルダーを PATH の先頭に追加します。</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>Python の Scripts フォルダーを PATH に追加します。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>お使いの Python に -m pip install --no-build-isolation --no-deps とパッケージ名を付けて実行します。</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>アドレスと接続を確認する</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>ダウンロードに失敗した理由を調べます。</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>エラーに示されたアドレスをブラウザーで開きます。見つからなければアドレスを直します。サインインを求められたら、そこでプロジェクトをダウンロードして、そのフォルダーを選びます。</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>ブラウザーでは開けるのにビルドで失敗する場合は、プロキシや VPN を確認するか、別のネットワークを試します。</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>もう一度ビルドします。</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>プロジェクトのフォルダーを確認する</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>このモジュールは、プロジェクトのファイルの 1 つのはずです。同じ名前のパッケージをインストールしても直りません。</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>プロジェクトの一番上のフォルダーから、README にあるコマンドでプログラムを起動します。</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>モジュールのフォルダーが空か、見当たらない場合は、プロジェクトを取得し直します。別のフォルダーで、ADDRESS をプロジェクトのアドレスに置き換えて実行します: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>一から再ビルドする</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>以前のビルドの残りのファイルを使わず、今の torch 向けにビルドし直します。</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>プロジェクトの build フォルダーを削除します。</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>pip に --no-build-isolation --no-deps --no-cache-dir --force-reinstall を付けて、再インストールします。</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>torch と Triton が保存しているカーネルを消去する</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>一部のパッケージは初回の使用時に自身をコンパイルし、更新で使えなくなった後もその結果を持ち続けます。消去すると、次回の起動時にコンパイルし直されます。</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>ComfyUI など、この Python を使うプログラムをすべて閉じます。</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>ユーザーフォルダーの .triton\cache フォルダーと、%LOCALAPPDATA% (Linux では ~/.cache) の torch_extensions フォルダーを削除します。</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>PyTorch に付属の CUDA ライブラリを使わせる</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>LD_LIBRARY_PATH にある CUDA フォルダーが、付属のものより先に検索されます。</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>ターミナルで実行します: unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>ファイルを使っているプログラムを閉じる</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows は、実行中のプログラムが読み込んでいるファイルを置き換えられません。</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>タスク マネージャーで、残っている python.exe をすべて終了します。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>もう一度お試しください。</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>MSVC の標準準拠プリプロセッサを使う</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>新しい CUDA のヘッダーに必要な /Zc:preprocessor を渡します。</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>実行します: set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>Windows の "small" マクロを除外する</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>WIN32_LEAN_AND_MEAN を定義して、このマクロを含むヘッダーを windows.h が読み込まないようにします。</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>実行します: set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>実行します: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>数学定数を有効にする</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>このビルドで _USE_MATH_DEFINES を定義して、コンパイラが M_PI などの名前を認識できるようにします。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>Windows の min と max のマクロを無効にする</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>このビルドで NOMINMAX を定義します。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>USE_CUDA を定義する</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>Windows の nvcc がコンパイルできないコードを、torch のヘッダーが飛ばすようにします。</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>パッケージで compiled autograd が使えなくなりますが、使うものはほとんどありません。</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>実行します: set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>実行します: set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>修正後のメモリ配置を承認する</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>このビルドで _ENABLE_EXTENDED_ALIGNED_STORAGE を定義します。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>Windows でリンクを許可する</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>開発者モードにすると、通常のプログラムもリンクを作成できます。</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>Windows の設定で「開発者モード」を検索し、オンにします。</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>Windows と Git で長いパスを許可する</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>Python と Git に効果があります。コンパイラには、それでも短いフォルダーが必要なことがあります。</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>実行します: git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>コマンド プロンプトを管理者として開きます。</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>実行します: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>PC を再起動して、もう一度試します。</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>Windows の予備のメモリを増やす</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>ページング ファイルを大きくすると、メモリが足りないときに Windows がディスクを使えます。</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>32 GB のディスク容量</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>不要なプログラムを閉じます。それだけで足りることもあります。</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>Win+R を押し、SystemPropertiesPerformance と入力して Enter を押します。</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>「詳細設定」タブで「変更」をクリックし、一番上のチェックを外します。</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>「カスタム サイズ」を選び、両方の欄に 32000 と入力して、「設定」と「OK」をクリックします。</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>足りないサブモジュールを取得する</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>プロジェクトが別の git リポジトリに置いているライブラリをダウンロードします。</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>プロジェクトによります</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>ZIP ファイルではなく git clone でソースを取得します。</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>ソースのフォルダーで実行します: git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>お使いの PyTorch に合うビルド済みのものをインストールする</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>多くのプロジェクトは、PyTorch、CUDA、Python の組み合わせごとにファイルを提供しています。</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>実行します: python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>プロジェクト公式のリリースページで、名前に同じバージョンが入った .whl ファイルをダウンロードします。</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>次のコマンドでインストールします: pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>同じ名前を使っているファイルを見つける</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>読み込めるのはどちらか一方だけなので、もう一方は取り除くか名前を変える必要があります。</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>エラーにご自身のファイルのパスが出ている場合は、そのファイルの名前を変えます。</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>パスが site-packages の中の場合は、必要でなければそのパッケージをアンインストールします。</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>ComfyUI では、ノードパックを更新します。直らない場合は、読み込めるようになるまでほかのパックを無効にしていきます。</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>もう 1 つの同じライブラリを見つける</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright はパッケージを調べて、どちらが読み込まれるかを示せます。</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>(パッケージ名)</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>実行します: torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>それが別のプログラムのものなら、そのフォルダーを PATH (Linux では LD_LIBRARY_PATH) から外します。</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>別の Python パッケージのものなら、そのパッケージを更新します。</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>プロジェクトが指定するものをインストールする</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>モジュールとそのパッケージは名前が違うことがあります。推測せず、プロジェクトに書かれた名前を使ってください。</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>プロジェクトやノードパックの README か requirements.txt で、そのパッケージを探します。</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>まず pip の --dry-run オプションを付けてインストールを試し、torch が置き換わるようなら中止してください。そのあと、お使いの Python の pip でインストールします。</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>グラフィックカード対応で再ビルドする</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>このビルドに FORCE_CUDA=1 を設定します。多くのプロジェクトは、これを CUDA コードを含める指示として扱います。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>次のコマンドでパッケージを再インストールします: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>ディスクの空き容量を増やす</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>ビルドには数 GB が必要です。一時フォルダーのあるドライブも同様です。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>お使いの Python に次を付けて実行します: -m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>Torchwright の「ストレージ」ページで古いビルドを消去し、ごみ箱を空にします。</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>変更のないコードを取得し直す</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>プロジェクトをダウンロードし直します。古いフォルダーは、ご自身の変更やコミットと一緒に残ります。</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>ご自身でコードに加えた変更は、新しいコピーには含まれません。</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>プロジェクトのアドレスを調べるには、そのフォルダーで実行します: git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>プログラムを閉じて、プロジェクトのフォルダーを安全な場所に移動します。</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>それが入っていたフォルダーで、ADDRESS をプロジェクトのアドレスに置き換えて実行します: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>新しいフォルダーを古いフォルダーと同じ名前にします。モデル、設定、ノードパック、venv フォルダーなど、ご自身で追加したものをコピーします。</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>ツールを入手する</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>このビルドに足りないものだけをダウンロードします。管理者権限は不要です。</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>不足と表示されているものを、順番にインストールします。</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>セットアップをもう一度チェックしてください。</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>pip にファイルのフルパスを渡す</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>ダウンロードしたファイルは、おそらく「ダウンロード」フォルダーにあります。</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>エクスプローラーでファイルを見つけます。Shift キーを押しながら右クリックし、「パスのコピー」を選びます。</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>名前の代わりにそのパスを貼り付けて、同じコマンドをもう一度実行します。</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>PyTorch をほかのライブラリより先に読み込む</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>PyTorch を読み込んだ後でないとライブラリを見つけられないパッケージがあります。また、付属の古いライブラリで PyTorch の起動を妨げるものもあります。</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>起動に使う Python ファイルを開きます。</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>ほかのすべての import より上に "import torch" を追加して、保存します。</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>ソースの include 行を 1 つ変更する</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>PyTorch の失敗する部分は、.cu ファイルではほとんど必要ありません。</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>ログで失敗している各 .cu ファイルと、そこからインクルードされるプロジェクトのヘッダーを開きます。</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>ファイルに PYBIND11_MODULE がなければ、&lt;torch/extension.h&gt; を &lt;torch/all.h&gt; に置き換えます。</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>どのファイルが足りないか調べる</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright はパッケージを調べて、そのファイルの名前を示せます。</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>Microsoft の Build Tools をインストールする</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>C++ コンパイラが含まれており、無料です。</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>数 GB</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>https://aka.ms/vs/17/release/vs_BuildTools.exe から Build Tools for Visual Studio 2022 をダウンロードして、起動します。</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>「C++ によるデスクトップ開発」にチェックを入れて、インストールします。</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>Visual Studio に C++ を追加する</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>Microsoft のインストーラーで C++ コンパイラと Windows SDK を追加します。</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>削除は Microsoft のインストーラーでしかできません。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>「Visual Studio Installer」を起動して、「変更」をクリックします。</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>NVIDIA の cuDNN ライブラリを追加する</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>このプロジェクトには CUDA Toolkit のほかに、別途ダウンロードする cuDNN が必要です。</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 分</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>お使いの CUDA バージョン用の cuDNN アーカイブを developer.nvidia.com/cudnn からダウンロードして、展開します。</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>bin、include、lib フォルダーの中身を、CUDA Toolkit の同じ名前のフォルダーにコピーします。</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>Visual Studio に英語を追加する</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>コンパイラが英語で表示できるのは、英語の言語パックがインストールされている場合だけです。</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>Visual Studio Installer を開いて、「変更」を選びます。</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>「言語パック」で「英語」にチェックを入れて、「変更」を選びます。</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>FFmpeg のライブラリをインストールする</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>プログラムの ffmpeg.exe だけでは足りません。</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>Windows では、名前に "shared" が付いたビルドのうち、パッケージが対応するバージョンを次の場所から入手します: https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>その bin フォルダーの DLL ファイルを、お使いの python.exe と同じ場所にコピーします。</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>Ubuntu や Debian では、次を実行します: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>プログラムが想定するバージョンの {name} をインストールする</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>プログラムには、たいていテスト済みのバージョンが書かれています。</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>ほかのパッケージが今のバージョンを必要としている場合があります。</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>(動くバージョン)</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>バージョンはエラーメッセージで確認します。なければ、プロジェクトの requirements.txt を見ます。</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>pip install --no-deps で、{package} のバージョン {version} をインストールします。</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>C++ コンパイラをインストールする</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>システムのパッケージマネージャーで gcc と g++ をインストールします。</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>約 250 MB</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>Ubuntu や Debian では次を実行します: sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>Fedora では次を実行します: sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>足りない補助ツールを自分でインストールする</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>エラーに示されたパッケージやプログラムを追加します。</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>Python パッケージの場合は、プロジェクトの README か requirements.txt で正確な名前を調べて、pip でインストールします。</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>プログラムの場合は、開発元のインストーラーを使います。Git は git-scm.com、CMake は cmake.org、Rust は rustup.rs、SWIG は swig.org です。</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>Torchwright かコマンドウィンドウを開き直して、もう一度ビルドします。</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>Python {needed} 以降を使う</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>Python は複数を並べてインストールできます。今のものはそのまま残ります。</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>今のものを残したまま、その Python を python.org からインストールし、それで新しい環境を作ります: python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>その環境にプロジェクトをインストールします。</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>新しい MSVC ツールセットを追加する</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>Microsoft のインストーラーで Visual Studio とツールセットを更新します。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>「Visual Studio Installer」を起動して、「更新」をクリックします。</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>Visual Studio 2022 より古い場合は、それを残したまま Build Tools for Visual Studio 2022 をインストールします。</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>ninja をインストールする</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>torch が使うビルドツールを、この Python に追加します。</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>1 MB 未満</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>古い MSVC ツールセットを追加する</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>お使いの CUDA ツールキットで使えるツールセットを、Microsoft のインストーラーで追加します。今のものは残ります。</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>(合うバージョン)</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>「個別のコンポーネント」で MSVC x64/x86 ビルド ツール {toolset} にチェックを入れて、インストールします。</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>{package} をインストールする</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>この Python に追加します。すでにあるパッケージはそのままです。</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>名前を確認してください。パッケージはどんなコードでも実行できます。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>専用の CMake をインストールする</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>このビルドツールを Torchwright 専用のフォルダーにダウンロードします。お使いの Python は変更されません。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>専用の CUDA ツールキットをインストールする</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>NVIDIA のツールキットのうちビルドに必要な部分を、Torchwright 専用のフォルダーにダウンロードします。PC のほかの部分は変わりません。</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>約 1 GB のダウンロード</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>(お使いの torch に対応するバージョン)</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>CUDA {cudaVersion} を次からダウンロードします: https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>ドライバーを除いてインストールします。</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>専用の C++ コンパイラーをインストールする</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>Microsoft のコンパイラーと Windows SDK を Torchwright 専用のフォルダーにダウンロードします。管理者権限は不要で、Visual Studio は変更されません。</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>専用の ninja をインストールする</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>{program} をインストールして PATH に追加する</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>独立したプログラムなので、pip ではインストールされません。</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>開発元のサイトからインストールします。FFmpeg の場合は ffmpeg.org です。</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>そのプログラムがあるフォルダーを PATH に追加します。</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>コマンドウィンドウとお使いのプログラムを閉じて、起動し直します。</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>Linux で Python の開発用ファイルをインストールする</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>システムのパッケージマネージャーで Python のヘッダーをインストールします。</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>Ubuntu や Debian では次を実行します: sudo apt install python3-dev (別の Python では python3.12-dev のようにバージョンを指定します)</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>Fedora では次を実行します: sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>足りないパッケージをインストールする</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>プロジェクトが必要とし、この Python にないものを、1 回の変更ですべて追加します。お使いの torch はそのままです。</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>インストール済みのパッケージを置き換える場合、ほかのパッケージがその今のバージョンを必要としていることがあります。</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>お使いの Python の pip でインストールします。先に --dry-run で試し、torch が置き換えられるようなら中止します。</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>setuptools をインストールする</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>お使いの torch で動く setuptools を、この Python に追加します。</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>約 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>足りないシステムライブラリをインストールする</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>pip ではなく、システムのパッケージマネージャーで入れるものです。</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>そのファイル</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>https://packages.ubuntu.com で、{library} を含むパッケージを検索します。libGL.so.1 の場合は libgl1 です。</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>NAME をそのパッケージの名前に置き換えて実行します: sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>triton-windows をインストールする</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>お使いの torch に合う Windows 版の Triton を追加します。</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>約 50 MB</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>お使いの torch に合うバージョンを次で調べます: https://github.com/woct0rdho/triton-windows</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>Microsoft の Visual C++ ランタイムを更新する</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>PyTorch に必要な Microsoft のライブラリの最新版をインストールします。</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>約 25 MB</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>Microsoft から https://aka.ms/vs/17/release/vc_redist.x64.exe をダウンロードします。</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>実行して「インストール」を選びます。「修復」が表示されたらそちらを選びます。</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>Windows SDK を追加する</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>Microsoft のインストーラーで、Windows 自体のヘッダーとライブラリを追加します。</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>「個別のコンポーネント」で Windows 11 SDK のどれかにチェックを入れて、インストールします。</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>OpenCV を 1 つだけ残す</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV には 4 つのパッケージがあり、互いに上書きし合います。contrib 版にはすべてが入っています。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>お使いの Python に次を付けて実行します: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>OpenMP ライブラリを 1 つだけ残す</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>ほかのものは名前を変えるだけなので、元に戻せます。</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>お使いの Python のフォルダーで {library} を検索します。</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>torch\lib にあるものはそのままにして、ほかのものすべての名前に .old を付けます。</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>それでプログラムが起動しなくなった場合は、名前を元に戻します。</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>どちらかのバージョンを pip に選ばせる</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>1 つのパッケージのバージョン固定をやめると、残りもうまく合うことがよくあります。</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>その場合に pip が選ぶバージョンでは、プロジェクトはテストされていません。</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>メッセージの中で、違うバージョンで 2 回出てくるパッケージを探します。</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>requirements.txt かコマンドで、そのパッケージ名の後ろのバージョンを削除します。torch のバージョンはそのままにします。</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>torch、torchvision、torchaudio をまとめてインストールする</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>この 3 つは、同じリリース、同じ配布元のセットでないと動きません。</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>PyTorch のバージョンが変わると、ほかのコンパイル済みパッケージの再ビルドが必要です。</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>"pip list" を実行して、torch、torchvision、torchaudio のバージョンをメモします。</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>https://pytorch.org/get-started/previous-versions/ を開き、お使いの torch と CUDA のバージョンを探します。</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>そこに載っているコマンドを、この環境の Python で実行します。</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation># で始まる行をマクロの外に出す</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>Microsoft のコンパイラは、マクロのかっこの中にこのような行を書くことを認めません。ファイルと行はエラーに示されています。</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>マクロの閉じかっこより前にある、# で始まる行を探します。#pragma は削除します。#if は、NVIDIA のカードと Windows 向けのコードだけを残します。</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>別のコピーをほかの場所に移動する</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>そのファイルは、このパッケージのものではありません。ご自身で作ったものか、別のパッケージのものかもしれないため、Torchwright は手を付けません。</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>ファイルが site-packages にある場合は、別の場所に移動します。名前が __init__.py の場合は、そのフォルダーごと移動します。</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>ご自身のフォルダーにある場合は、site-packages にある .pth ファイルから、そのフォルダーが書かれた行を削除します。</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>お使いの Visual Studio を指定する</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>古い名前が、コマンド、スクリプト、変数のどれかに残っています。</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>古い名前を探します。cmake コマンド、CMAKE_ARGS、ビルドスクリプトの -G の後ろか、変数 CMAKE_GENERATOR の中にあります。</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>お使いのものの名前に置き換えます: "Visual Studio 16 2019"、"Visual Studio 17 2022"、"Visual Studio 18 2026" のどれかです。最後のものには CMake 4.2 以降が必要です。</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>どれを使っているかわからない場合は、-G とその後ろの名前、および変数 CMAKE_GENERATOR を削除します。すると CMake が自動で選びます。</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>環境をもう 1 つ作る</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>合う torch を入れた新しい Python 環境を作ります。今の環境はそのまま残ります。</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>約 3 GB のダウンロード</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>アプリのほかのパッケージも、そこにインストールする必要があります。</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>(合う CUDA 版)</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>お使いの Python に -m venv と新しいフォルダー名を付けて実行します。</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>https://pytorch.org/get-started/previous-versions/ にある torch {version} 用のコマンドを、新しいフォルダーの Python で実行します。</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>torch のアロケーターのヘッダーにパッチを適用する</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>新しい torch と同じように、パラメーター "small" の名前を変えます。以後のすべてのビルドに効果があります。</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>torch を更新するとパッチは消えます。</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>torch\include\c10\cuda\CUDACachingAllocator.h を開きます。</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>ファイルのコピーを取っておきます。</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>StreamSegmentSize 内の small を、2 か所とも small_ に変えます。</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>torch の autograd のヘッダーにパッチを適用する</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>Windows の nvcc がコンパイルできないコードを、ヘッダーが常に飛ばすようにします。以後のすべてのビルドに効果があります。</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>torch\include\torch\csrc\dynamo\compiled_autograd.h を開きます。</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>packed_type() 内の #if 行を、次のように短くします: #if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>C++ 標準の選択を torch にまかせる</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>ソースのコピーから、プロジェクトの古い C++ 標準の指定を削除します。</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>自動編集では、見落としや余計な変更が起こることがあります。</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>setup.py から -std=c++14 や /std:c++17 などのフラグを削除します。</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>GCC の警告フラグを削除する</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>ソースのコピーから、MSVC が受け付けないフラグを削除します。</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>setup.py から -Wno-sign-compare や -Wextra などのフラグを削除します。</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>long を int64_t に置き換える</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>ソースのコピーで、整数を Linux と同じ 64 ビットにします。</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>C++ と CUDA のファイルで、long 型を int64_t に置き換えます。</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>MSVC のフラグを nvcc 経由で渡す</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>ソースのコピーでフラグに -Xcompiler を付けて、nvcc がファイルと間違えないようにします。</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>setup.py の nvcc のフラグで、各 /flag を -Xcompiler=/flag と書きます。</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>空白で失敗するオプションを削除する</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>ソースのコピーから /pathmap を削除します。なくてもパッケージの動作は変わりません。</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>setup.py から /pathmap で始まるオプションをすべて削除します。</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>Linux 専用の書き方を置き換える</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>ソースのコピーで、GCC しか受け付けない部分を書き換えます。</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>uint を unsigned に、__asm__ __volatile__ を asm volatile に、and、or、not をそれぞれ &amp;&amp;、||、! に置き換えます。</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>CUDA の現在の名前を使う</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>CUDA から削除された名前を、ソースのコピーの中で置き換えます。</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>cub::Max を cuda::maximum&lt;&gt; に、cub::Min を cuda::minimum&lt;&gt; に、cub::Sum を cuda::std::plus&lt;&gt; に置き換えます。</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>torch の現在の名前を使う</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>ソースのコピーで、torch から削除された名前を置き換えます。</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>AT_CHECK を TORCH_CHECK に、AT_DISPATCH 内の .type() を .scalar_type() に置き換えます。</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>switch の定数を static にする</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>ソースのコピーのマクロで、constexpr を static constexpr に変えます。</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>switch マクロ (多くは static_switch.h) で、constexpr を static constexpr に置き換えます。</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>プロジェクトを Ninja でビルドする</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>ソースのコピーで Ninja を有効にし、CUDA ファイルが NVIDIA のコンパイラーに渡るようにします。</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>setup.py の use_ninja=False を use_ninja=True に変更します。</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>古いプロセッサ用のビルドをインストールする</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>多くのプロジェクトが用意しているか、以前のバージョンで用意していました。</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>プロジェクトのリリースページで、名前に "basic" か "noavx" が付いたファイルを探すか、古いバージョンを選びます。</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>FILE をそのファイルのフルパスに置き換え、お使いの Python に次を付けて実行します: -m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>お使いの Python に合う wheel をダウンロードする</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>正しいファイルを選べるよう、お使いの Python を調べます。</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>実行します: python --version (ポータブル版アプリでは、そのフォルダー内の python.exe を使います)</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>名前にそのバージョン (Python 3.12 なら cp312) と、Windows なら win_amd64 が入った wheel をダウンロードします。名前は変えないでください。</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>同じ Python でインストールします: python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>古い MKL に戻す</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>conda の PyTorch には、Intel の MKL ライブラリがバージョン 2024.1 で削除した関数が必要です。</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>実行します: conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>{package} {version} をインストールする</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>そのパッケージだけを、動くバージョンに置き換えます。元に戻せるよう、古いものは保存します。</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>{packages} をインストールする</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>これらのバージョンは組み合わせでしか動かないため、1 回の変更でまとめて置き換えます。元に戻せるよう、古いものは保存します。</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>ソースファイルを UTF-8 として読み込む</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>このビルドにコンパイラ設定 /utf-8 を追加します。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>同時にコンパイルするファイルを減らす</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>同時に動くコンパイラの数を半分にして、メモリの使用量を減らします。</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>ビルド 1 回分 (前より遅くなります)</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>実行します: set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>実行します: set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>パッケージを完全に削除してインストールし直す</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>通常の再インストールでは残ったファイルが消えないため、先に取り除く必要があります。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>お使いの Python に次を付けて実行します: -m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>site-packages で、残っているものを別の場所に移動します。対象は、そのフォルダー、その .dist-info フォルダー、~ で始まるフォルダーです。</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>パッケージをインストールし直す</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>足りないファイルや混ざったファイルを置き換えます。お使いの torch はそのまま残ります。</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>インストールに使ったコマンドに次を付けて、もう一度実行します: --force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>残ったファイルを除いて torch をインストールし直す</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>以前の torch のファイルが残って、今の torch の読み込みを妨げることがあります。</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>"pip list" を実行して、torch のバージョンをメモします。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>お使いの Python に次を付けて実行します: -m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>site-packages に torch という名前のフォルダーが残っていれば削除します。</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>環境を作り直す</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>環境は移動できず、作成に使った Python が必要です。</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>プロジェクトが指定するバージョンの Python を python.org からインストールします。その際、"Add python.exe to PATH" にチェックを入れます。</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>プロジェクトの venv フォルダーの名前を変え、変数 PYTHONHOME が設定されていれば削除します。</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>プロジェクトのインストーラーか起動ファイルをもう一度実行します。</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>間違った {name} をアンインストールする</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>必要なプロジェクトがその名前を使えるようにします。</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>お使いのプログラムの README にあるアドレスか wheel から、正しいものをインストールします。</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>import の行を 1 つ直す</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>関数は別の名前で今も残っています。</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>エラーに最後に出てくるファイルを、テキストエディターで開きます。</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>"torchvision.transforms.functional_tensor" を "torchvision.transforms.functional" に置き換えて、ファイルを保存します。</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>新しいロックファイルを作る</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>プロジェクトのインストーラーに、パッケージを選び直させます。</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>プロジェクトのフォルダーで、uv.lock、poetry.lock、または Pipfile.lock の名前に .old を付けます。</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>uv.lock の場合は、次を実行します: uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>poetry.lock の場合は、次を実行します: poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>Pipfile.lock の場合は、次を実行します: pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>新しいコマンドウィンドウから始める</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>Visual Studio の起動スクリプトが失敗する、よくある原因を取り除きます。</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>コマンドウィンドウを閉じ、スタート メニューから新しく「x64 Native Tools Command Prompt」を開きます。その中で vcvars を再実行しないでください。</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>それでも失敗する場合は、スタート メニューで「環境変数を編集」を検索して Path を開きます。重複した項目、もう存在しない項目、引用符をすべて削除します。</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>それでも失敗する場合は、Visual Studio Installer を開いて「その他」、「修復」の順に選び、PC を再起動します。</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>PyTorch が必要とするパッケージを再インストールする</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip は PyTorch をそのまま残し、補助パッケージを合うバージョンに戻します。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>torch を置き換える</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>合う CUDA 版の torch を、対応する torchvision、torchaudio と一緒にインストールします。元に戻せるよう、古いものは保存します。</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>この Python のコンパイル済み拡張機能は、すべて再ビルドが必要になります。</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>次のコマンドで今のバージョンをメモします: -m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>https://pytorch.org/get-started/previous-versions/ にある torch {version} 用のコマンドを、お使いの Python で実行します。</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>コンパイラに本当の C++ バージョンを報告させる</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>このビルドにコンパイラ設定 /Zc:__cplusplus を追加します。</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>ビルドに使うコマンド プロンプトで入力します: set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>失敗したコマンドだけを再実行する</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>失敗したコマンドだけを実行して、そのメッセージと終了コードを調べます。</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>ログで失敗しているコンパイラのコマンドを実行します。</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>実行します: echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>出力をすべて Torchwright に貼り付けます。</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>torch の ninja コマンドを元に戻す</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>ninja が何もコンパイルしなくなる、torch への編集を元に戻します。</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>torch\utils\cpp_extension.py を開きます。</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>command = ['ninja', '--version'] を command = ['ninja', '-v'] に戻します。</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>以前の torch に戻す</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>拡張機能をビルドしたときの torch に戻します。</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>新しい torch が必要なパッケージは動かなくなります。</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>(以前のバージョン)</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>Microsoft の Build Tools インストーラーを起動する</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>公式インストーラーをダウンロードし、Microsoft の署名を確認してから、C++ コンパイラーと Windows SDK をインストールさせます。</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>正しい GPU アーキテクチャ向けにビルドする</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>お使いの GPU、torch、CUDA ツールキットのすべてが対応するものだけに向けてビルドします。</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>(お使いの GPU の Compute Capability、例: 8.6)</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>実行します: set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>(お使いの GPU の Compute Capability からドットを除いたもの、例: 86)</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>次を cmake コマンドに (pip の場合は変数 CMAKE_ARGS に) 追加します: -DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>パスの短いフォルダーでビルドする</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>パスが短く、スペースや特殊な文字のないフォルダーでビルドします。</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>C:\b のようなパスの短いフォルダーに、ソースをコピーします。</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>C:\t を作成して、次を実行します: set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>Linux 専用のパッケージを省く</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>こうしたパッケージは、記載があってもなしで動くプロジェクトが多くあります。</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>プロジェクトの requirements.txt をテキストエディターで開きます。</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>そのパッケージの行の先頭に # を付けて、保存します。</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>もう一度インストールします。それでプログラムがそのパッケージを要求する場合は、Linux か WSL が必要です。</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>プロジェクトのフォルダーから実行する</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>main.py のような相対パスは、コマンドを実行したフォルダーの中で探されます。</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>README にあるフォルダーに cd コマンドで移動し、ファイルがそこにあるか確認します。</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>起動ファイルでパスを設定している場合は、直すか削除します。その後、コマンドをもう一度実行します。</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>プログラムを専用の Python で起動する</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>必要なパッケージは、付属の Python にすでにインストールされているかもしれません。</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>run.bat のような起動ファイルがあれば、それを使います。</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>それがなく、venv フォルダーがある場合は、先にプログラムのフォルダーで実行します: venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>conda を使っている場合は、NAME をその環境の名前に置き換えて、先に実行します: conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>別の CUDA ツールキットを使う</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>お使いの torch とコンパイラに合う、インストール済みの別のツールキットでビルドします。</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>別の MSVC ツールセットを使う</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>お使いの CUDA ツールキットで使える、インストール済みの別のツールセットでビルドします。</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>新しいプロンプトで、vcvarsall.bat x64 -vcvars_ver= に続けてツールセットのバージョンを入力し、実行します。</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>パッケージの別のバージョンをビルドする</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>お使いの torch に合うバージョンのソースをビルドします。</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>(お使いの torch に合うタグ)</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>ソースのフォルダーで実行します: git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>ComfyUI とノードパックを更新する</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>最新バージョンどうしなら、たいてい合います。</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>ComfyUI を更新します。ポータブル版では、update フォルダーを開いて次をダブルクリックします: update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>Manager でノードパックを更新し、ComfyUI を再起動します。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>NVIDIA ドライバーを更新する</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>新しいドライバーでも、古い CUDA 向けにビルドされたプログラムは動きます。</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>お使いの GPU 用のドライバーを https://www.nvidia.com/drivers からダウンロードして、インストールします。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>PC を再起動します。</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>{name} を更新する</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>新しいバージョンでは、たいてい解決されています。</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>次のコマンドをまず --dry-run を付けて試し、torch が置き換わるようなら中止してください。</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>お使いの Python に次を付けて実行します: -m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>新しいシステムライブラリを使う</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>このパッケージは、今動かしているものより新しい Linux でビルドされています。</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>名前が GLIBC_ で始まる場合は、パッケージの古いバージョンをインストールするか、このコンピューターでビルドします。</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>それ以外の場合、conda 環境では次を実行します: conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>CUDA 12 でビルドする</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>CUDA 12 にはこれらの名前がまだあります。CUDA 12 用に作られた torch が必要です。</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>「パッケージをビルド」で「別の torch を使う」を開き、名前が cu126、cu128、cu129 のいずれかで終わるものをセットアップします。</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>コンパイラの表示を英語にする</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>コンパイラのメッセージを英語にし、翻訳されたメッセージでつまずく PyTorch のチェックを飛ばします。</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>コマンドウィンドウで実行します: set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>実行します: set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>ソース内の丸め関数の名前を変える</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>floor を floorf に、ceil を ceilf に、round を roundf に変えます。</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>完全版の Python を使う</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>このモジュールは Python 本体の一部ですが、ポータブル版や最小構成の Python では省かれています。pip では追加できません。</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>Windows では、python.org の Python を、すべてのオプションにチェックを入れてインストールして使います。</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>Linux では、システムのパッケージマネージャーで追加します (例: python3-tk、python3-venv)。</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>新しい C++ コンパイラを使う</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>今の gcc を残したまま、新しい gcc をインストールします。</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>お使いの CUDA Toolkit が受け付けるものをインストールします。Ubuntu や Debian でバージョン 11 を入れるには、次を実行します: sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>同じターミナルで実行します: export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>そのターミナルからビルドを開始します。</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>Visual Studio の代わりに Ninja でビルドする</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>CMake に Ninja を使わせます。Ninja なら Visual Studio 内の CUDA ファイルは不要です。</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>実行します: set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>古い C++ コンパイラを使う</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>今のものを残したまま、古い gcc をインストールします。使える最新のバージョンはエラーメッセージに示されています。</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>そのバージョンをインストールします。Ubuntu や Debian でバージョン 12 なら、次を実行します: sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>同じターミナルで実行します: export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>単純な名前のフォルダーに移動する</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>Python 自体のパスにスペースや特殊な文字がある場合に使います。</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>C:\AI のように、半角の A～Z だけでスペースのないフォルダーを作ります。</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>ポータブル版の Python をそこに移動するか、そこに新しい環境を作ります。</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>その Python でもう一度ビルドします。</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>プロジェクト指定のバージョンを使う</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>古いプロジェクトは、当時の Python でしか動かないことがよくあります。</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>プロジェクトの README で、Python のバージョンと PyTorch のインストールコマンドを調べます。</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>pip に PyTorch のダウンロードサイトを教える</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>pip は、指定しないとそこを探しません。</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>pip のコマンドに次を付けて、もう一度実行します: --extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>CUDA Toolkit に付属の CUB を使う</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>CUDA 11 以降には、合うバージョンが付属しています。</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>変数 CUB_HOME が設定されていれば削除します。</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>別の cub フォルダーをツールキットにコピーした場合は、元のものに戻すか、ツールキットを再インストールします。</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>Python にファイルを UTF-8 として読ませる</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>このビルドで Python の UTF-8 モードを有効にします。</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>コマンドウィンドウで実行します: set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>ビルドで PC が固まる</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>全体が遅くなる、またはビルドが止まっているように見えます。</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>ディスクには空きがあります。</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>この PC は {cores} コアに対してメモリが {memory} GB です。何も指定しないと、ビルドはすべてのコアでコンパイラを動かし、それぞれが 4 GB 以上使うことがあります。</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>どのような状態ですか?</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>PC 全体が遅くなる、または応答しなくなる</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>PC は動くが、ビルドが長時間何も表示しない</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>同時に動くコンパイラが多すぎて、メモリを使い切っているようです。</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>ビルドはおそらくまだ動いています。pip は出力を隠しますし、大きなパッケージは数時間かかります。Torchwright でビルドすれば、完了したファイル数と残り時間が表示されます。</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>DLL load failed</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>パッケージはインストール済みですが、インポートに失敗します。</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>Torchwright でビルドしたパッケージに、PyTorch の変更で動かなくなったものはありません。</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python、PyTorch、グラフィックドライバーの組み合わせは合っています。</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>この Python のコンパイル済み拡張機能はインポートできます。</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>「DLL load failed」の後には何と書かれていますか?</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>指定されたプロシージャが見つかりません (The specified procedure could not be found)</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>指定されたモジュールが見つかりません (The specified module could not be found)</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>DLL 初期化ルーチンの実行に失敗しました (A DLL initialization routine failed)</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>それ以外、またはわからない</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>パッケージは、別のバージョンの PyTorch 用にビルドされているようです。</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>パッケージに必要なライブラリがありません。</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>ライブラリは見つかりましたが、起動に失敗しました。</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>エラーのテキストは残っていますか?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Paste everything that the console printed, from your command to the end. Torchwright finds the cause in it.</source>
        <translation>入力したコマンドから最後まで、コンソールの出力をすべて貼り付けてください。Torchwright がそこから原因を探します。</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright では原因が見つかりませんでした。レポートを書き出して、パッケージの管理者に渡してください。聞かれそうな情報がまとまっています。</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>No kernel image is available</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>パッケージはインポートできますが、グラフィックカードを使うとすぐに失敗します。</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>特定のパッケージやノードでだけ起こりますか?</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>いいえ、グラフィックカードを使うものすべてで起こる</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>コンパイル済みのパッケージには、ビルド対象のカード用のコードしか入っていません。</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>インストールできない</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip がエラーで止まる、または終わってもパッケージが見つかりません。</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>コンパイラ、CUDA ツールキット、ビルドツールは、この PyTorch に合っています。</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>インストールはどのように終わりますか?</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>長いエラーメッセージが出る</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>成功と表示されるが、アプリがパッケージを見つけられない</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>「is not a supported wheel on this platform」と表示される</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>「アクセスが拒否されました」(Access is denied) と表示される</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>pip がアプリとは別の Python にインストールしたようです。Torchwright でビルドし、アプリ自身の Python を選んでください。</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>その wheel は別の Python かシステム用です。</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>実行中のプログラムがパッケージのファイルを使っているようです。</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>昨日は動いていた</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>更新の後、何かが動かなくなりました。</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>動かなくなる直前に何が変わりましたか?</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>アプリを更新した、またはノードやパッケージを追加した</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>グラフィックカードを替えた</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>エラーに NumPy という言葉はありますか?</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>更新で、古いパッケージが対応していない NumPy が入ったようです。</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>このモジュールは ComfyUI の一部です。コードは ComfyUI の中から実行してください。</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>プロジェクト独自のリストには CUDA が廃止したアーキテクチャが含まれるため、このビルドの GPU アーキテクチャで置き換えます。</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>CHECK_EQ などの名前を、PyTorch の現在の名前 (TORCH_CHECK_EQ など) に変えます。</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>この PC に該当する GPU がなくても、選んだ GPU アーキテクチャ向けに setup.py がビルドできるようにします。</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>プロジェクトで固定されている C++ 標準を、この torch に必要な C++17 に引き上げます。</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>プロジェクトで固定されている C++ 標準を、この torch に必要な C++20 に引き上げます。</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>GCC でしか使えない設定を setup.py から削除します。</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>Python 3.12 で削除された imp モジュールを、setup.py 内で置き換えます。</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>コンパイラは別のフォルダーで実行されるため、プロジェクトのインクルードフォルダーを相対パスから絶対パスに変えます。</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>プロジェクトが古い C++ ライブラリを指定している場合に、この torch と同じ C++ ライブラリ向けにコンパイルします。</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>long を int64_t に置き換えます。プロジェクトは 64 ビットのテンソルを long で読み取りますが、Windows の long は 32 ビットだからです。</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>TH と THC の行列積を現在のものに置き換えます。</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>PyTorch が移動したヘッダーと、標準ライブラリに任せるようになった名前に合わせて書き換えます。</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>switch マクロのラムダ式の中で、MSVC がコンパイルできない部分を書き換えます。</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>GCC は自動で変換するものの MSVC は受け付けない数値を書き換えます。</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>GCC では通り、MSVC では通らない書き方を書き換えます。</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>2017 年より前の GPU 向けにしかコンパイルできないカーネルのコードを書き換えます。</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>setup.py での torch の使い方を、現在のものに更新します。</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>setuptools が廃止した pkg_resources を、setup.py 内で置き換えます。</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>CUDA 13 で CUB と Thrust から削除された名前を置き換えます。</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>CUDA で削除された関数とフィールドを置き換えます。</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>THC、AT_CHECK、.type() など、PyTorch で削除されたものや非推奨になったものを置き換えます。</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>CUDA 13.2 の要求に合わせ、CUB のインプレーススキャンで入力と出力の両方を指定します。</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>新しいコンパイラでは自動で読み込まれなくなった標準ヘッダーをインクルードします。</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>Thrust のほかのヘッダーからは読み込まれなくなった Thrust のヘッダーをインクルードします。</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>複数のファイルを同時にコンパイルする Ninja を有効にします。</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>モデルを 4 ビットまたは 8 ビットで読み込み、学習させます。ビルドは行いません。</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>Mamba などの言語モデルで使われる高速な畳み込みです。</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>GPU でメッシュのクリーンアップ、簡略化、UV 展開を行います。TRELLIS.2 に必要です。</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>GPU で動く NumPy で、フレーム補間などに使われます。お使いの torch の CUDA に合う wheel を使い、ビルドは行いません。</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>Hunyuan3D がテクスチャに使うラスタライザーです。</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>大きなモデルを少ないメモリで学習させ、XTTS などの音声プログラムを高速化します。</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>2 つの Adam オプティマイザーと Transformer 推論をコンパイルします。そのほかの部分は、プログラムが初めて使うときに DeepSpeed がコンパイルします。</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>Windows では、DeepSpeed のセットアップに Git のインストールが必要です。</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>オリジナルの Gaussian Splatting のコードのラスタライザーです。</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>これは gaussian-splatting が使うバージョンです。別のプロジェクトでは、そのプロジェクトに付属するフォルダーをビルドしてください。</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>3D 生成モデル TRELLIS のラディアンスフィールドを描画します。</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>3D の距離場をメッシュに変換します。TripoSG などの生成モデルで使われます。</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>H100 向けに作られた高速なアテンションです。RTX 30、40 シリーズでも動きます。ビルドにはとても時間がかかります。</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3 が速さを発揮するのは H100 です。この GPU では、プログラムがバージョン 3 を必要としない限り flash-attn を使ってください。</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>この CUDA では、プロジェクトが NVIDIA から別のコンパイラをホームフォルダーの .flashattn にダウンロードします。CUDA 12.8 または 13 ではダウンロードしません。</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>言語モデル向けの高速で正確なアテンションです。ビルドにはとても時間がかかります。</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>この torch には C++20 が必要なため、プロジェクトの C++17 固定の指定を削除します。</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>Triton で書かれたスパース畳み込みです。TRELLIS.2 に必要です。</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>ビルド時に、チューニング結果がホームフォルダーの .flex_gemm に保存されます。元に戻しても、これは残ります。</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>ビルド済み wheel を使う場合でも、Triton の実行には Python の include フォルダーと libs フォルダーが必要です。</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>Gaussian Splatting で使われる、高速な画像の類似度計算です。</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>Nerfstudio プロジェクトの Gaussian Splatting カーネルです。</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>初回の使用時に自分自身をコンパイルする、ディープラーニングフレームワークです。</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Jittor には numpy 1 が必要なので、専用の環境を用意してください。</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>インストール後のテストなどで初めてインポートされるとき、Jittor は証明書を確認せずに専用のコンパイラと CUDA をダウンロードします。</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>初めてインポートされるとき、Jittor は専用のライブラリをダウンロードして自身をコンパイルします。CUDA 13 ではこれが失敗します。</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>後のバージョンは MSVC でコンパイルできないため、Jittor 1.3.8.5 を使います。</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>NVIDIA の 3D ディープラーニング用ライブラリです。</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>GGUF 形式の言語モデルを、Python から GPU で実行します。</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>実行には CUDA のライブラリが必要です。インストール済みのツールキットのものか、プログラムが先にインポートした torch (CUDA のメジャーバージョンが同じもの) のものを使います。</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>一部の言語モデルや音声モデルがアテンションの代わりに使う、状態空間レイヤーです。</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>このバージョンには Mamba と Mamba-2 が含まれます。どちらも causal-conv1d をインストールすると速くなります。</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>このプロジェクトが使う数学定数を有効にします。</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>Hunyuan3D のテクスチャの隙間をより速く埋めます。CUDA は不要です。</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D は、このモジュールを自身の differentiable_renderer フォルダーでしか探しません。そのフォルダーを選び、その場でビルドしてください。</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>各ピクセルの近傍を対象とする、画像、動画モデル向けのアテンションです。ビルドは行いません。</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>合う wheel がない場合は、リポジトリの URL を Torchwright に指定すると、コンパイルを試せます。</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>FLUX、Qwen-Image などの画像モデルを 4 ビットで実行し、GPU メモリを大幅に節約します。</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>この GPU では Nunchaku の FP4 モデルを使ってください。INT4 モデルは古いカード用です。</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>多くの 3D 生成ツールで使われる、NVIDIA の微分可能レンダラーです。</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>TRELLIS.2 のプレビューのライティングとシェーディングを行います。</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>ライティングには nvdiffrast が必要です。これも Torchwright で入手してください。</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>メッシュと TRELLIS.2 のボクセルを相互に変換します。</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>O-Voxel の読み込みには OpenCV、cumesh、flex-gemm、nvdiffrast が必要です。後の 3 つは先に Torchwright で入手してください。pip の cumesh は別のプロジェクトです。</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>顔、ポーズ、背景のモデルを実行します。お使いの torch の CUDA に合うリリースを使い、ビルドは行いません。</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>多くの 3D ネットワークで使われる、点群のサンプリングとグループ化です。</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>PyTorch 本体です。配布版が対応していない GPU や CUDA バージョン向けで、数時間かかります。</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>新しい環境でビルドし、その後すべての拡張機能を再ビルドしてください。先に cuDNN と MKL をインストールしないと、動作が遅くなります。</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9 は PyTorch のあるファイルでクラッシュするため、segment_reduce を除外します。</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>Meta の 3D ディープラーニング用ライブラリです。</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>"small" という Windows のマクロが CUDA のヘッダーを壊さないようにします。</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>ComfyUI などの画像、動画モデル向けの高速なアテンションです。</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>この GPU では SageAttention は Triton だけで動作し、triton-windows 3.2 が必要です。</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>Python のフォルダー名に空白があると失敗する、プロジェクトのコンパイラーオプションを削除します。</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>ComfyUI は --use-sage-attention を付けて起動してください。Wan や Qwen-Image の出力が真っ黒になる場合は、KJNodes で sageattn_qk_int8_pv_fp16_cuda を選んでください。</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>RTX 50 シリーズ向けの 4 ビットアテンションです。試験的なものです。</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>Windows では、ビルドできても "misaligned address" で失敗することがあります。該当するかどうかは GPU テストでわかります。</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>Gaussian Splatting の開始時に、各点の最近傍を探します。</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>このプロジェクトの古いコピーで抜けている float.h をインクルードします。</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>動画モデルを高速化するスパースアテンションです。RadialAttention に必要です。</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>点群や TRELLIS などの 3D 生成モデル向けのスパース畳み込みです。ビルドは行いません。</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>NeRF ツールで使われる、小さく高速なニューラルネットワークとハッシュグリッドです。</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>グラフと点群向けの近傍探索とサンプリングです (PyTorch Geometric)。</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>より高速な半精度の線形レイヤーです (cublas_ops)。</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>グラフネットワーク向けに、値のグループごとの合計や最大値を求めます (PyTorch Geometric)。</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>PyTorch の中でモデルを 8 ビットまたは 4 ビットに縮小します。ビルドは行いません。</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>Windows では torchao に独自のカーネルはなく、torch と Triton のカーネルを使います。</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>MIT による点群向けのスパース畳み込みです。ビルドは行いません。</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>PyTorch 用の画像演算とモデルです。</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>この PC でコンパイルした torchvision は、JPEG 画像を GPU でデコードできません。そのためのライブラリを Windows が見つけられず、画像関数がすべて失敗してしまうためです。</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>この PC でコンパイルすると、ライブラリがインストールされていないため、torchvision.io に次の画像デコーダーが入りません: {missingFeatures}。ほとんどのプログラムは Pillow で画像を読み込むため、これらは不要です。</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>SageAttention と torch.compile に必要な GPU コンパイラです。ビルドは行いません。</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>Linux では、Triton は torch に付属しています。</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>3D 生成モデル TRELLIS 用にボクセルを並べ替えます。</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>省メモリのアテンションなど、Transformer 用の部品集です。</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Python パッケージ。空欄の場合は pip 自身の設定が使われます。</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch と、それに付随するパッケージ。</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>ビルド済み wheel とソースのアーカイブ。ミラーのアドレスは GitHub のアドレスの前に付けられます。</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>一部のビルド済み wheel。</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>{cudaSwitch} を設定して、プロジェクトがグラフィックカード用のコードを省かないようにします。</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>{cudaOption} を設定して、プロジェクトがグラフィックカード用のコードを省かないようにします。</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>{errorSwitch} を設定して、プロジェクトがコンパイルの失敗を隠さないようにします。</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>{buildSwitch} を設定して、プロジェクトが自分で wheel をダウンロードせず、コードをコンパイルするようにします。</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>このプロジェクトの setup.py は、自分で wheel をダウンロードすることがあります。Torchwright はそれもほかの wheel と同じようにテストします。</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>Windows の nvcc がコンパイルできない、torch のヘッダーの一部を飛ばします。</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>"small" という Windows のマクロが torch のヘッダーを壊さないようにします。</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>この CUDA に必要な、新しい MSVC プリプロセッサを有効にします。</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>ファイルを直すか、別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>%1 は入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 は有効な JSON ではありません: %2。</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>%1 の内容は JSON オブジェクトにしてください。</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>は引用符で囲んだテキストにしてください</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>がありません</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>は true か false にしてください</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>は整数にしてください</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>は数値にしてください</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>はテキストのリストにしてください</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>はオブジェクトにしてください</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>はオブジェクトのリストにしてください</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>%1 のフィールド "%2" %3。</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>は認識できません</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>このパッケージはビルド済み wheel でのみ提供されていますが、入手できませんでした。</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>以前のビルド %1 の wheel を使いました。</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>%1 には setup.py も pyproject.toml もないため、ビルドできるものがありません。</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>どちらかが入っているフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>新しいパッケージはテストに通りませんでしたが、インストールされたままです。</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>失敗したコマンドを単独で実行中</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>wheel はビルドできましたが、CUDA カーネルが入っていません。</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>%1 %2 をインストール</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>このパッケージは %1 を要求しています。ビルドはお使いの torch 向けに行われ、その torch はそのまま残ります。</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>前回の試行の wheel はほかのパッケージが足りなかっただけなので、再コンパイルはしません。</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>ビルドがお使いの torch を置き換えることはありません。この wheel は新しい環境にインストールしてください。</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>ビルド済み wheel がテストに通らなかったため、ソースからビルドします。</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>別のバージョンを選ぶか、プロジェクトの git URL を指定してください。</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>インデックスには、このバージョンのコンパイルできるソースも、使える wheel もありません。</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>アドレスを確認するか、wheel をダウンロードしてそのファイルを選んでください。</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>%2 が公開している %1 を使いました。</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>Python が選ばれていません。</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>アプリを動かしている python.exe を選んでください。</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>そのビルドはまだ実行中です。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>終わるまで待つか、先にキャンセルしてください。</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>修正 %1 を使ってビルドを続けることができませんでした: %2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>プロジェクトが nvcc に %1 を指定している箇所には、代わりに %2 を渡しました。</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>現在、これ以上のリクエストは受け付けられません。</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>1 時間後にもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>%1 の応答を読み取れません。</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>アドレス、接続、プロキシを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>%1 に %2 というブランチ、タグ、コミットはありません。</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>別のバージョンを選んでください。</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1 はソースのフォルダーの外にあります。</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>代わりに、ビルドしてインストールしてください。</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>ビルドでコンパイル済みファイルが作られなかったため、配置するものがありません。</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>パッケージを展開中</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>%1 のコンパイル済みファイルを %2 に配置</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>アーキテクチャ %1 の GPU 用のコードはなく、%2 用のコードしか入っていません。</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>次のファイルには、ほかの GPU 用のコードしか入っていません: %1。</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>一時フォルダーに、%1 を展開する空きがありません。</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>ディスクの空きを増やして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 は wheel ではないか、壊れています。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>もう一度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>"%1" はファイルではなく、この Python のモジュールやパッケージでもありません。</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>.whl、.pyd、.dll、.so のいずれかのファイルか、プログラムがインポートする名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>%1 にはシンボル %2 が必要ですが、どのライブラリにもありません。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>%1 には %2 が必要ですが、検索されるどのフォルダーにもありません。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>%1 に必要な %2 は、壊れているか、ロックされているか、別のプロセッサ用です。</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>%1 にはシンボル %2 が必要ですが、%3 にはありません。</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>それが読み込まれるのは、そのフォルダーが %1 に入っているためです。</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>%1 なら使えますが、検索がそこまで届きません。</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>%1 は別の Python またはシステム用です (%2)。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>%1 は壊れているか、別のシステムやプロセッサ用です。</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>次のファイルは読み込めませんが、なくてもパッケージはおそらく動きます: %1。</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>パッケージはインポートできますが、そのファイル %1 はこの環境では読み込めません: %2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>wheel にはパッケージのほかに %1 も入っています。その中には単独でインポートできないものがあります: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>コンパイル済みのコードは読み込めます。パッケージの Python コードが、お使いの torch にない名前を %1 で使っています: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>コンパイル済みのコードは読み込めます。失敗しているのは Python コードで、場所は %1 です: %2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 をインポート中</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>GPU でテスト中</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>これらのツールは以前にテストコンパイルに通っています。</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>コンパイル済みファイルは %1 にあります。何もインストールしていません。</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>これらは読み込めますが、それを使う Python コードが失敗します: %1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>その場所から読み込めます。GPU ではテストしていません。</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>wheel ができました。インストールとテストはしていません。</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>wheel を作成しました。インストールとテストはしていません。</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>インストールが完了し、GPU でのテストにも通りました。</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>インストールしました。インポートはできますが、GPU ではテストしていません。</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>さらに必要なもの: %1。</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>ビルドが終わる前に Torchwright が終了しました。</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>新しいパッケージはインストールされたままで、テストされていない可能性があります。取り消すには、変更 %1 を元に戻してください。</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>新しいパッケージはまだテストに通っていなかったため、インストール前の状態に戻しました。</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>この PC を確認中</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>修正を適用中</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>計画中</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>ビルド済み wheel を検索中</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>ソースを取得中</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>テストコンパイル</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>コンパイル中</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>インストール中</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>テスト中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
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
        <translation>開始不可</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>ビルドを実行中です。</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>この PC ではまだビルドできません。何もコンパイルしていません。</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>ビルドをキャンセルしました。インストール済みのパッケージは元のままです。</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>ビルドに失敗しました。インストール済みのパッケージは元のままです。</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>ビルドはまだありません。</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>先にパッケージをビルドするか、ログを選んでください。</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>ビルド %1 はありません。</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>ビルドの一覧は履歴にあります。</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 はもう存在しません。</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>元の場所に戻すか、パッケージを選び直してください。</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>レシピ %1 が見つからないか、壊れています。</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラ</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA ツールキット</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU アーキテクチャ</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>実際のコマンド</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>修正が必要な点</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>公開元</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>計画が、確認したときのものから変わっています。異なる部分: %1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>何も変更していません。戻って、新しい計画を確認してください。</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>%1 をインポートしますが、要件には記載されていません。</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>サブモジュール %1 を %2 から取得するには git が必要です。</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>https://git-scm.com からインストールするか、ソースをダウンロードしてそのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロード中</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>ビルド %1 はソースを何も変更していないため、パッチはありません。</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>ビルド済み wheel を使った場合は、ソースからもう一度ビルドしてください。</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>ビルド用のソースのコピーにパッチを適用しました: %1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>パッチ「%1」は、このソースを何も変更しませんでした。</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>wheel には、ビルドするソースが入っていません。</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>git が失敗しました</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>%1 に接続できないか、git リポジトリではありません。</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>アドレスとインターネット接続を確認してください。</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>パッケージのサブモジュールを取得できません。</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>インターネット接続を確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>このソースには git が必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>git を使わずにダウンロードを試みます。</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>代わりに git のアドレスからビルドしてください。</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>このソースは git のクローンではないため、サブモジュールを取得できません。</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>フォルダーを作成できません</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>%1 は 2 GB を超えています。</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>最初のエラーの前後を新しいファイルにコピーして、それを開いてください。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 を読み取れません: %2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>ビルドのログファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 はテキストファイルではありません。</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>アーカイブなら展開するか、ビルドの出力をテキストとしてコピーしてください。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>ビルドの出力をすべてコピーして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>%1 はプレーンテキストではなく、%2 として保存されています。</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>それを開き、ログの文字を選択してコピーし、貼り付けてください。</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>ログを読み取り中</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 はフォルダーです。</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>このログには UTF-8 ではない部分があるため、文字が失われた可能性があります。</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>このログには %1 ではない部分があるため、文字が失われた可能性があります。</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>%1 行目以降は、既知のエラーに似た行が多すぎて、すべてを詳しく調べられませんでした。そのため、原因を見落とした可能性があります。結果が当てはまらない場合は、最初のエラーの前後を新しいファイルにコピーしてください。</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>これを適用してもビルドは何も変わりません。</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>別の修正をお試しください。</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>パッチ「%1」(ソースのコピーに適用)</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>次のビルドでは %1 を使います。</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>変わるのは次のビルドだけで、お使いのファイルはそのままです。</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>インストール済みの CUDA ツールキットに、ほかに合うものはありません。</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>インストール済みの MSVC ツールセットに、ほかに合うものはありません。</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>すでに 1 ファイルずつコンパイルしています。</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>同時にコンパイルするファイル数: %1。</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>GPU、torch、CUDA のすべてに合うアーキテクチャがありません。</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>次のビルドは、短く単純な名前のフォルダーで実行します。</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>次のビルドでは、以前のビルドのものを再利用しません。</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>このソースは、サブモジュールを持つ git リポジトリではありません。</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>代わりにプロジェクトの git URL からビルドしてください。</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>次のビルドでは git サブモジュールをすべて取得します。</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>このソースには、ほかに選べるバージョンがありません。</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>「%1」はバージョンではありません。</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright は、貼り付けられたログのコマンドを実行しません。</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>Torchwright でパッケージをビルドしてください。</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>失敗したコマンドを、単独でもう一度実行します。</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>%1 のインストーラーには Microsoft の有効な署名がないため、起動しませんでした。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>もう一度お試しください。再発する場合は、プロキシやウイルス対策ソフトがダウンロードを書き換えている可能性があります。</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1 はすでにインストールされています。</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>%1 のために Microsoft のインストーラーを起動します。Windows が管理者権限を求めます。</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>これらのキャッシュは空です。</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>以下のフォルダー内のファイルを削除します。元に戻せるよう、バックアップは保存します。</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 に %2 がありません。</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>手順に沿って手動で行ってください。</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>が壊れています</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>Torchwright は「%1」を自動では行えません。</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>修正「%1」には新しい Torchwright が必要です。</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>「%1」で行われる内容がプレビューのときと変わったため、適用しませんでした。</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>新しいプレビューを確認して、もう一度同意してください。</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1（入手元 %2、%3）、保存先 %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>後で「変更履歴」から元に戻せます。</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>Torchwright が入手できるツールで、このビルドに足りないものはありません。</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>%1 %2 は %3 にインストールされています。プログラムから見えるのは、そのプログラムが使う Python のパッケージだけです。</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>このログは %1 のものですが、この PC は %2 です。ここで修正しても、そちらは何も変わりません。</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>このログは %1 の Python のものですが、修正で変更されるのは %2 の Python です。</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>このログは Python %1 のものですが、修正で変更されるのは %3 の Python %2 です。</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>修正 %1 はありません。</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>使える修正: %1。</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>どのパッケージが必要かわかりません。</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>「%1」はパッケージ名ではありません。</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>torch が置き換わってしまうため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>torch の置き換えは、別の修正として用意されています。</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>お使いの torch には %1 が必要なため、このバージョンは一緒に使えません。</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>この Python には torch がありません。</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>このシステムと torch に合う既知の triton-windows がありません。</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>次のものにはこの Python 用の wheel がないため、個別のパッケージとしてビルドする必要があります: %1。</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>インストールしました: %1。</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>%1 も要求されていますが、そのままにしました。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>以下をダウンロードして %1 にインストールします。</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1 (バージョン %2 を置き換え)</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>これらに必要なパッケージのうち、不足しているものや合わないもの</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>これらに必要なパッケージのうち、不足しているもの</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>コンパイルは行いません。コンパイルが必要なパッケージは除外し、後で名前を表示します</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>「%1」は要件の形式ではありません。</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>1 行に 1 つずつ指定してください。例: numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>プロジェクトはこれを独自のアドレスから取得します。そのアドレスからビルドしてください。</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>PyPI では、その名前は別のプロジェクトのものです。入手元は README で確認してください。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 は除外します。%2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>バージョンをお使いの torch に合わせる必要があります。</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>要件が %1 個を超えています。</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>これらのパッケージはすべてインストール済みです。</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>%1 には、このパッチで直す箇所がありません。</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>%1 にパッチは不要です。</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>torch のファイル 1 つにパッチを適用します。元に戻せるよう、古いファイルは保存します。</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>%1 にパッチを適用しました。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>今後は %1 でアプリを起動してください。</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>%1 のコピーとして、新しいファイルを 1 つ作成します。</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>この Python には CUDA 対応の torch がありません。</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA は CUDA %1 をインストーラーでのみ提供しています。</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Microsoft がダウンロードの内容を変更した可能性があります。Microsoft の Build Tools インストーラーを起動する修正をお使いください。</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>ディスクがいっぱいです: ツールには %2 に約 %1 が必要ですが、空きは %3 です。</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>空き容量を増やすか、「設定」で別のドライブのデータフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>「設定」で別のパッケージインデックスを選ぶか、後でもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1 は %2 のハッシュを提供していません。</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>ダウンロードは約 %1、ディスク使用量は約 %2 です。一般的な回線で約 %3 分かかります。</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>%1 を調べています</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>%2 から %1 をダウンロードします。</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>この修正は Windows 専用です。</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>システムのパッケージマネージャーで %1 をインストールしてください。</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>この Python にはヘッダーとインポートライブラリがそろっています。</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>NuGet から Python %1 をダウンロードし、以下のフォルダーだけを追加します。</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>このビルドに合うコンパイラーを Microsoft は提供していません。</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>この GPU、ドライバー、Python のすべてに合う既知の torch がありません。</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>保存しておいたコピーを %1 にインストールします。</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>以前使っていた torch がわかりません。</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>「%1」を元に戻します。その後ファイルが変更されている場合は、代わりに torch %2 をダウンロードします。</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1 では環境を作成できません。</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>新しい環境は Python %1 になりますが、これも古すぎます。</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>先に、もっと新しい Python を選んでください。</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>今後は %1 を使ってください。</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>この Python には %1 がありません。</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>torch %1 のコピーは %2 にあります。</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>%1 を新しいフォルダーにまとめます。何もダウンロードせず、お使いの Python もそのままです。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>Microsoft のインストーラーは終了しましたが、ツールセットがまだありません。</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>インストール済みの Visual Studio では、必要なものが提供されていません。</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>Microsoft の C++ Build Tools をインストールしてください。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>Microsoft のインストーラーが終了しました。</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>Microsoft のインストーラーが終了しました。ビルドの前に Windows を再起動してください。</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>Microsoft のインストーラーには管理者権限が必要です。</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>この PC の管理者に相談してください。</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>別のインストールが実行中です。</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>終わるのを待って閉じてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio が使用中です。</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>Visual Studio とすべてのビルドを終了して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>この PC は Visual Studio の要件を満たしていません。</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>「Visual Studio Installer」を起動して理由を確認してください。</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>%1 が終了コード %2 で失敗しました。</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>Microsoft のインストーラーを待機中</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>%1 内の一部のファイルパスが Windows には長すぎるため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>フォルダーのパスがもっと短い Python を使うか、Windows の設定 LongPathsEnabled を有効にしてください。</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 があるため続行できません。</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>別の場所に移動して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>ファイルを確認中</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>そのままにしてあります。先に後の変更を元に戻すか、パッケージを再インストールしてください。</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>%1 はその後、更新などで変更されています。</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>%1 のバックアップがないか、壊れています。</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>実行中のプログラムが %1 を使っているため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>ComfyUI など、この Python を使うプログラムをすべて閉じて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>ファイルを配置中</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>「%1」という変更はありません。</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>すべての変更は履歴にあります。</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>「%1」はすでに元に戻してあります。</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>元に戻せる変更はありません。</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>別の Torchwright がまだ「%1」をテストしています。</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>終わるまで待つか、そちらでキャンセルしてください。</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>ファイルを作成できません</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>別の変更の終了を待機中</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>「%1」は Torchwright にバックアップがないため、元に戻せません。</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>ほかの変更は 1 つずつ元に戻せます。一覧は履歴にあります。</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>「%1」はテストの前に中断され、元に戻せません: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>「%1」は中断され、元に戻せません: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>「%1」はテストの前に中断されたため、元に戻しました。</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>「%1」を元に戻す処理は中断されていましたが、完了しました。</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>「%1」は中断されました。すべて元のままです。</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>ほかのプログラムを閉じて Torchwright を再起動すると、変更が元に戻ります。</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>には変数名だけを入れてください</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>には、%1 の各選択肢に通常の単語が必要です</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>は 0 から %1 の範囲にしてください</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>には、ID か、"id"、"values"、"when" を持つオブジェクトを並べてください</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>には新しい Torchwright が必要です</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>は %1 にしてください</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>に使えるのは英字、数字、ハイフンだけです</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>は所定のフォルダーの中を指す必要があります</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>は有効なパターンではありません (%1)</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>確実</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>可能性が高い</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>可能性あり</translation>
    </message>
    <message>
        <source>leads in a circle or to a missing step, from %1</source>
        <translation>は、%1 から先で循環しているか、存在しないステップを指しています</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>パッチ「%1」はありません。</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>に、パターンに一致しないテキストがあります</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>に、パターンに一致するテキストがあります</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>は、組み込みのファイルと同じ形式にしてください</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>は URL にしてください</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>はバージョンにしてください</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>はタグ、ブランチ、コミットのいずれかにしてください</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>は単純な名前にしてください</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>CUDA 拡張機能</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1 が、存在しない情報項目を指しています: %2。</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1 が、存在しない原因を指しています: %2。</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1 が、存在しない修正を指しています: %2。</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1 が、存在しないパッチを指しています: %2。</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1 の ID は、既存の情報項目と同じです。</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>には、バージョンを古い順に並べてください</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>「%1」という文字コードは認識できません。</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>Windows のコードページを番号で指定するか、次から選んでください: %1。</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>は "12.0" のようなバージョンにしてください</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>は "windows" か "linux" にしてください</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>は 0 から %1 の数値にしてください</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>%1 のフィールド "schema" は、より新しい Torchwright のものです。</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>開くには Torchwright を更新してください。</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>MSVC %1 を準備できません: %2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>Visual Studio Installer で修復するか、別のものを選んでください。</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1 で選択されませんでした。</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>Windows SDK がインストールされていません。</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>Visual Studio を準備中</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>インストールが完了していません。Windows を再起動してください。</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>インストールが完了していません。Visual Studio Installer で再開してください。</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>%1 に MSVC コンパイラはありません。</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>%1 に Python はありません。</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1 は Python ではありません。</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1 は Python ではなく、Microsoft Store を開くだけのものです。</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>%1 の作成元の Python がなくなっています。</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>この wheel は合いません。</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>合う wheel を入手するか、パッケージの名前かアドレスを指定して、この PC 向けにビルドしてください。</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>名前から判断すると、この wheel は合います。コンパイルは行いません。インストールしてテストし、失敗した場合は取り除きます。</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>インデックスには、合う wheel がありません。最も近いのは %1 です。</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>パッケージインデックスに %1 はありません。</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>別のバージョンを選んでください。最新は %1 です。</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>「%1」は既知のパッケージではなく、パッケージインデックスにもなく、存在するフォルダーやファイルでもありません。</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright がビルドするのは %1 %2 で、%3 を満たしません。</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>%1 のように、バージョンを 1 つ正確に指定してください。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>ホームページ</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>最新バージョン</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>インストールするバージョン</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>掲載元</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>インデックスには、これが誰のプロジェクトか書かれていません。お手元の手順書にこのとおりのパッケージ名がある場合にだけ続行してください。</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>使われていない名前なら誰でも公開でき、この内容はアップロードした人が自分で書いたものです。目的のプロジェクトであれば続行してください。</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>「%1」を %2 で検索できませんでした: %3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 をインストール</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 は wheel ではありません。</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>パスを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>インストールするものはありません。</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>%1 には pip がありません。</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>pip をインストールして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1 はシステムの管理下にあり、パッケージの追加が禁止されています。</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>仮想環境の Python を選んでください。</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>そのパッケージはファイルが欠けているか、pip でインストールされたものではありません。</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip が要件 %1 を読み取れません。</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>バージョンの指定を確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 は別のフォルダーへのリンクです。このままでは、リンク先のファイルが上書きされてしまいます。</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>リンクを削除して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>そのドライブの空き容量を増やして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>pip が失敗しました: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>何も変更していません。パッケージと接続を確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>応答を読み取れませんでした。</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>HTTP ステータス %1 が返されました。</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>%1 にビルド済み wheel を問い合わせ中</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>この Python、torch、CUDA 用の wheel はありません。</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>%1 には合う wheel がありますが、取得できませんでした。</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>または、ソースからビルドしてください。--from-source か、詳細オプションの「ビルド済み wheel があってもコンパイルする」を使います。</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>PyPI に %1 のソースはありません。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>torch %1 用ですが、この Python には torch がありません。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>torch %1 用ですが、この Python の torch は %2 です。</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>torch %1 の nightly 用ですが、この Python にあるのは正式リリース版です。</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>torch の「%1」版用ですが、この Python の torch は %2 です。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>CUDA %1 用ですが、この Python の torch は CUDA に対応していません。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>CUDA %1 用ですが、この Python の torch は CUDA %2 用です。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>CUDA %1 用ですが、その CUDA はこの GPU 用のコードを生成できません。</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>名前が wheel の形式ではありません。名前が変更された可能性があります。</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>別の Python (%1) 用ですが、これは Python %2 です。</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>別のシステム (%1) 用です。</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>これは torchvision %1 ですが、この Python の torch に合うのは %2 です。</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>torch %1 用ですが、この Python の torch は %2 です。それでも動くことはよくあります。</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>CUDA %1 用ですが、この Python の torch は CUDA %2 用です。それでも動くことはよくあります。</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>torch が必要だとしても、どの torch 用かは名前からわかりません。</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>CUDA が必要だとしても、どの CUDA 用かは名前からわかりません。</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>8.6 や "8.6;12.0+PTX" のように Compute Capability を指定してください。</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch: 「%1」は GPU アーキテクチャではありません。</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>--arch に GPU アーキテクチャが指定されていません。</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>メモリが不足するおそれがあります。各ジョブが %1 GB 使うことがあるため、先にほかのプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>時間を節約するため、プロジェクトがほかにも指定していても、GPU アーキテクチャ %1 向けにだけコンパイルします。できたものは、別の種類の GPU では動かないことがあります。</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>何もインストールしません。コンパイル済みファイルは、Python コードが探す場所である %1 に置きます。古いファイルは置き換えられますが、「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>その場でビルドできるのはフォルダーだけです。</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>ソースをクローンまたは展開して、そのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>「%1」はタグ、ブランチ、コミットのいずれでもありません。</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>--ref を使うには、ソースに git URL か既知のパッケージを指定してください。</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>選択は Torchwright におまかせください。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>このソースの取得には git が必要です。git-scm.com からインストールしてください。</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>この行から除外したもの: %1。%2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>お使いのものとは別の GPU しか指定されていません。</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>Windows SDK が見つかりません。</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>%1 をインストールします。</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>%1 をそのフォルダー内でビルドします。フォルダーには setup.py が必要です。</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>%1 をビルドしてインストールします。パスの短い空のフォルダーで実行してください。</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>このパッケージはビルド済み wheel でのみ提供されており、スクリプトでは wheel を選べません。</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>事前の対応: %1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Torchwright はソースにパッチも適用しますが、このスクリプトは適用しません: %1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>Torchwright で作成しました。コンパイラと CUDA を使える状態でプログラムを起動します。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>%1 をインストールしてください。</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>ビルドには %1 が必要ですが、この Python にあるのは %2 です。</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>このパッケージは %1 を求めていますが、お使いの torch には %2 が必要です。このままビルドを試します。</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>torch の cpp_extension.py が編集され、何もコンパイルされない状態です。</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>その編集を元に戻してください。</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>この Python には ninja がありますが、起動しません。</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>ninja がないと、1 ファイルずつのコンパイルになります。</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>Python %1 の include フォルダーと libs フォルダーを追加してください。</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>Python が見つかりません。</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>アプリが使っている Python を選んでください。</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>CUDA %1 ツールキットをインストールしてください。</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>Microsoft の新しい Build Tools をインストールしてください。今あるものは残したままでかまいません。</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>今のものを残したまま MSVC %1 を追加してください。</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>Visual Studio Installer で「C++ によるデスクトップ開発」を追加してください。</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>お使いの GPU のアーキテクチャ向けにビルドしてください。</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>CUDA %1 に %2 がありません。</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1 は CUDA %2 には新しすぎます。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>%1 には CUDA %2 以降が必要です。</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1 は %2 には古すぎます。</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1 は Torchwright が知っているものより新しく、未検証です。</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch は gcc でビルドされているため、%1 は未検証です。</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch は CUDA %1 でビルドされているため、CUDA %2 を受け付けません。</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 は torch の %2 に十分近いため、警告が出るだけです。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 は GPU アーキテクチャ %2 向けにビルドできません。</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1: この PC に「%2」が見つかりません。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>次から選んでください: %1。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>CUDA ツールキットが見つかりません。</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>C++ コンパイラが見つかりません。</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>代わりに %1 を使ってください。</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 チェックは無効になっており、誤ったコードができるおそれがあります。</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>torch に合います。</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>torch とお使いの GPU に合います。</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>%1 と一緒に使えます。</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 は GPU アーキテクチャ %2 に対応していません。</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>これらのツールは GPU アーキテクチャ %1 より古いため、その上で動く %2 向けにビルドします。</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>Visual Studio Installer で Windows SDK を追加してください。</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>%1 はこのビルドには古すぎるため、除外します。</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>選んだアーキテクチャは %1 では動きません。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>NVIDIA GPU を認識できなかったため、アーキテクチャ %1 向けにビルドします。別の GPU で使う場合は選び直してください。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>CUDA %1 にはドライバー %2 以降が必要ですが、お使いのものは %3 です。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>NVIDIA ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1 は %2 より新しい torch では未検証です。</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>%1 には torch %2 以降が必要です。</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 は CUDA なしでビルドされています。</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>torch %1 には %2 用のコードがありません。</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>お使いの Python とこのパッケージに合います。</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>お使いの GPU、Python、このパッケージに合います。</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>Python %1 用のビルドはありません。</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>合いますが、ビルドには CUDA %1 ツールキットも必要です。</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>うまくいかない場合は、適合が確認されている最新の torch %1 を使ってください。</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>Python %1 用の torch はまだ確認されていません。</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>Python %1 を使ってください。</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>torch をインポートできません: %1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1 (インストール済み)</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>torch %1 をインストールしてください。</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>torch %1 を、できれば新しい環境にインストールしてください。</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 は %2 では動きません。</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>アーキテクチャ %1 の GPU が必要です。</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>お使いの GPU には triton-windows %1 が必要ですが、Python %2 用は作られていません。</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>この torch に合う Python %1 用の triton-windows は確認されていません。</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>torch %1 用の triton-windows はまだ確認されていないため、最も近いものを使います。未検証なので、動くかどうかは GPU でのテストで確かめます。</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>「%1」は変数名に使えません。</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>それぞれ %1 のように書いてください。</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>「%1」は変数の設定になっていません。</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>%1 は使えません。中の項目「%2」がフォルダーの外を指しています。</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>アーカイブはプロジェクトの公式ページから入手してください。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>%1 は壊れているか、zip や tar のアーカイブではありません。</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 を展開中</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 に接続できません: %2。</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>プロキシが動作しているか、「設定」のアドレスが正しいかを確認してください。</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>接続を確認してください。お住まいの地域でこのサービスが遮断されている場合は、「設定」でプロキシかミラーを選んでください。</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>プロキシが正しいユーザー名とパスワードを求めています</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>「設定」で %1 のように入力してください。</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>プロキシが応答しません</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>その名前のサーバーが見つかりません</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>時間内に応答がありませんでした</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>この PC の日付を確認してください。プロキシやウイルス対策ソフトが安全な接続を妨げている可能性もあります。</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>%1 のダウンロードが途中で切れました。</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 は Web アドレスではありません。</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>ダウンロードした %1 は公開されているハッシュまたはサイズと一致しないため、削除しました。</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>%1 をダウンロードできません。サーバーの応答は %2 でした。</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>アドレスを確認するか、後でもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 は上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>正しいファイルかどうか確認してください。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>ディスクがいっぱいで、%1 を書き込めません。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 を書き込めません: %2。</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>使用中のプログラムを閉じ、書き込み権限を確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>%1 を削除できません。</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>使用中のプログラムを閉じて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 が時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>これは HTTP プロキシのアドレスではありません。</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>ホストと HTTP ポートを %1 のように入力してください。</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>フルパスを指定してください。</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>プログラム %1 が見つかりません。</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>ターミナルを開けませんでした。</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>代わりに "torchwright-cli run" でプログラムを起動してください。</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>これはファイルのアドレスで、リポジトリのアドレスではありません。</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>プロジェクトをダウンロードして展開し、そのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>%1 を %2 にダウンロード</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>グラフィックカード</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1、ドライバー %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>NVIDIA のカードが見つかりません。パッケージはビルドできますが、GPU では実行できません。</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>ディスクとメモリ</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>ディスクの空き %1、メモリ %2</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>ほかの問題を修正するまで選べません。</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ コンパイラ</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>ビルドツール</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>小さな CUDA 拡張機能のコンパイル、リンク、インポートができます。</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>小さな CUDA 拡張機能をビルドできません。</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1（プロキシなし）</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1（%2 経由）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 が %2 から %3 に変わりました。</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>別のグラフィックカード用にビルドされています。</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>インポートできます。</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>インポートできません。</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>コンパイル済みの拡張機能を検索中</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>現在はインストールされていません。</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>ガイド %1 はありません。</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 は読み取れるファイルではありません。</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1 は wheel でもコンパイル済みのファイルでもありません。</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>コンパイル済みのファイルは含まれていません。</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>この ComfyUI は古いため、ノードパックの読み込みをテストできません。いつもどおりに起動してください。</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>%1 のミラーは使用できるアドレスではありません。</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>https:// で始まり、パスワードを含まないアドレスを入力するか、空欄にしてください。</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>Torchwright にそのような設定はありません。</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>ComfyUI、ノードパック、リポジトリのフォルダーか、requirements ファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>%1 に Python のプロジェクトはありません。</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1 は要件の一覧ではありません。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>ビルド済み wheel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>その場でビルド</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>約 %1 分</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>%1 もインストール</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1 用</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>読み込み可</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>まだ終わっていません。残りのパッケージ: %1 個。</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>入手するパッケージ: %1 個。お使いの torch はそのまま残ります。</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>インストールするものはもうありませんが、読み込めないものがあります。</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Torchwright でインストールできるものはすべてそろっています。「手動」と付いた行を確認してください。</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>すべてインストール済みで、読み込みもできます。</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>すべてインストール済みです。</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>必要な作業はありません。</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>足りない依存パッケージや古い依存パッケージも一緒に入ります。wheel がないものはコンパイルされ、そのときにセットアップ用のコードが実行されます。すべて元に戻せます。</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>一時フォルダーを使って ComfyUI を 1 回起動し、ノードパックを読み込みます。このとき、ノードパックのコードが実行されます。</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>次のスクリプトのインポートを試します。このとき、プロジェクトのコードの一部が実行されます: %1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>「%1」は、このプロジェクトの任意のパッケージには含まれていません。</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>それを外してください。</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>このプロジェクトの失敗したビルドに、修正 %1 があるものはありません。</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>前回の実行で表示された修正から選んでください。</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>このサブモジュールは空です。プロジェクトのフォルダーで次を実行してから、もう一度セットアップしてください: %1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>このサブモジュールは空です。プロジェクトをアドレスからセットアップするか、%1 のファイルをコピーしてください。</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>インストール済みの %1 にはコンパイル済みのコードがありません。PyPI では、その名前は別のプロジェクトのものです。</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>インストール済みのものは読み込めません。</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>インストール済みです。</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>バージョン %1 がインストールされています。</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>プロジェクト付属の wheel が使えます: %1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>%1 に、適合する wheel があります。</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>プロジェクト付属の wheel は、どれもこの PC に合いません。</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright には入手元がわかりません。PyPI では、その名前が無関係な人のものかもしれません。プロジェクトの README を見てください。</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>入手元: %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>%1 が求められていますが、お使いの torch に合うバージョンを入れます。</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>%1 に同じ名前のパッケージがあり、1 つの Python にはどちらか一方しか入れられません。</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>インストール済みの %1 は入手元が異なります。それを使っているほかのものも、代わりにこのプロジェクトのものを使うことになります。</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>フォルダーが空のサブモジュールなので、次の場所から入手します: %1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>プログラムが初めて使うときにコンパイルされます。Torchwright が用意する起動ファイルか "torchwright-cli run" を使い、ビルドツール付きでプログラムを起動してください。</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>コンパイル済みファイルは配置されています。</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>プロジェクトの要件に含まれています。</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>プロジェクトの一部です。</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>プロジェクトに含まれていますが、どのプログラムもインポートしていません。</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>プロジェクトの一部ですが、なくても動きます。</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>%1 に書かれていますが、どのファイルもインポートしていません。</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>%1 がインポートしています。</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>インポートしているのは、%1 など、プロジェクトが使わないファイルだけです。</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>プロジェクトの一部の機能だけが、%1 で使っています。</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>インストール済みのものを確認中</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>%1 に必要なものをインストール</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>新しいパッケージがより新しい %1 を必要としたため、%2 から %3 になりました。</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>%1 が必要なため、見送りました。それは入手できないか、インストール済みのものや求められているものと競合します。</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>パッケージインデックスに、この Python 用の %1 はありません。プロジェクトの README を見てください。</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>ほかのパッケージに必要ですが、wheel がありません。</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>この Python には torch がありません。「セットアップをチェック」で、お使いのグラフィックカードに合うものを入手できます。</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>プロジェクトは %1 を求めています。お使いのバージョン %2 はそのまま残ります。ほとんどのプロジェクトは、より新しいバージョンでも動きます。</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Python に最初から入っているか、PyPI のパッケージがもう使われていません。</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>%1 %2 がインストールされていて、同じモジュールを提供します。</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>プロジェクトは、お使いのバージョン %2 の代わりに %1 を求めています。</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>プロジェクトは %1 を求めています。ComfyUI やほかのノードパックに必要かもしれないため、より新しいお使いの %2 はそのまま残ります。</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>インストール済みですが、まだ必要なものがあります: %1。</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1 はすでにあるため、そのフォルダーをセットアップします。</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>プロジェクトは %1 に置かれます。</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>先に %1 が必要です。</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>%1 はスキップします。この Python では %2 行目を読み取れません。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>%2 の %1 行目は、要件ではないためスキップします: %3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>%1 には、Torchwright が使わないパッケージの入手元が書かれています: %2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>%1 はスキップします。見つからないか、壊れているか、2 MB を超えています。</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>%1 では、ほかにもスキップするファイルや行があります: %2 件。</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright が %1 を実行することはありません。それがほかに何をするかは、プロジェクトの README で確認してください。</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>%1 は Python %2 向けに書かれています。お使いの Python で動かない場合は、そのバージョンをインストールして選んでください。</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1 は %2 を求めていますが、%3 には %4 が必要です。</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>プロジェクトのファイルを読み取り中</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 のファイル数が %2 個を超えています。</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>プロジェクト自体のフォルダーか、その requirements ファイルを選んでください。</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>起動ファイル %1 を作成</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因: %1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>対象は %1 です。</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>既知の修正: %1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>修正なし</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>リビジョン</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>並列ジョブ数</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>予防策</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>最後の段階</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択内容</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>変数とコマンド</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>メモリとコア</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>コードページ</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Torchwright の問題</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>失敗は見つかりませんでした</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>試行と試した修正</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>PC</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>見つかったバージョン</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>Torchwright %1 で作成しました。名前、ホームフォルダー、秘密情報のうち、認識できたものは取り除きました。それ以外は残っている可能性があります。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>このレポートにはログファイルがありません。</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>レポートが元のログを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>別のファイル名を選んでください。</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>足りないビルドツールは Torchwright がインストールを提案します。</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>この行は何もビルドせず、インストールもしません。</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>"pip install" か "setup.py install" のある行を貼り付けてください。</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>この行にはパッケージが指定されていません。</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>行全体をもう一度コピーしてください。</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>この行には複数のパッケージが指定されています: %1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>1 つずつ指定してください。スペースを含むパスは引用符で囲む必要があります。</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>パッケージ 1 つ分の "pip install" の行だけを貼り付けてください。</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>アドレスだけを指定すれば、Torchwright が取得します: %1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>代わりにそのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright はインストールコマンドを 1 つ読み取るだけで、実行はしないため、「%1」は受け付けられません。</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>パッケージは、選んだ Python にインストールされます。</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>ソースの指定が長すぎます。</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>パッケージ名、フォルダー、アーカイブ、git URL のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>extras の %1 は除外します。これらは追加のパッケージなので、別にインストールしてください。</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>このビルドには影響しません。</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>この種類の設定は 1 つしか渡せません。</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>「%1」はパッケージインデックスの Web アドレスではありません。</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>すべての値を実際の値で書いたうえで、インストールコマンドだけを貼り付けてください。</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>完全な Web アドレスではありません。.whl ファイルをお持ちの場合は、代わりにそれを選んでください。</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>元に戻せるよう、コピーをインストールします。フォルダー内で作業するには、その場でビルドしてください。</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>プレビューなしにほかのパッケージを変更することはありません。</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>ダウンロードには「設定」のプロキシとシステムの証明書が使われます。</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>この行は、パッケージのリスト全体をインストールします (%1)。</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>プロジェクトのフォルダーを「アプリを動かす」か "torchwright-cli setup" に渡してください。</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>--dry-run があるため、この行は何もインストールしません。</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>この行の %1 に値がありません。</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>この行の %1 が表す値は、ここではわかりません。</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>ツールとそのフォルダーは、Torchwright がこの PC 上で見つけます。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1 のことですか?</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>「%1」は既知のパッケージでも、存在するフォルダーやファイルでもありません。</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>PyPI にあるこの名前どおりのプロジェクトを使うには、バージョンも指定してください: %1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>PyPI の「%1」という名前は %2 のものではないため、インストールしません。</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>代わりに、そのプロジェクト自身のアドレスを指定してください: %1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>このソースには、パッチ「%1」を適用できる箇所がありません。</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>別の修正を試すか、手動で変更してください。</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>このソースの最上位にはパッケージがありません。次のフォルダーにそれぞれ 1 つあります: %1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>目的のフォルダーを選んでください。URL の場合は、後ろに次を追加します: %1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>この行の「%1」にはシェルが必要ですが、Torchwright が行を実行することはありません。</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>この行には、閉じられていない引用符があります。</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>データセットを含まない、パッケージ自体のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>サブフォルダー「%1」はソースの中にある必要があります。</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>%1 には setup.py も pyproject.toml もありません。</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>どちらかが入っているフォルダーを選んでください。空のサブモジュールの場合は git で取得してください。</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1 はフォルダーでも、zip や tar のアーカイブでもありません。</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>「%1」はソースに指定できません。</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>%1 のレシピにはバージョンが 1 つしかありません。</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>バージョンを省くか、そのバージョンのアーカイブまたは git URL を指定してください。</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>この行の「%1」はプロジェクトのフォルダー内での実行を前提としていますが、%2 にパッケージはありません。</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>プロジェクトのフォルダーを選ぶか、そのフルパスを行に書いてください。</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>この行のインデックスとリンクは除外します。Torchwright はこのパッケージの入手元を知っており、お使いの torch に合うものを探します。</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>この行から取り込んだもの: %1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>条件「%1」は除外します。パッケージは条件にかかわらずインストールされます。</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>指定されたのは %1 です。バージョンは、お使いの torch に合うと Torchwright が把握しているものになります。別のバージョンにするには、正確に指定してください。</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>「%1」は wheel の名前の形式ではありません。wheel の名前は、その対象を表します。</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>もう一度ダウンロードし、名前は変えないでください。</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>これは torch 自体をインストールするものですが、ビルドがお使いの torch を置き換えることはありません。</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>必要なパッケージを選んでください。別の torch が必要な場合は Torchwright がお知らせし、元に戻せる変更を提案します。</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1 は 1 つのパッケージではなく、プロジェクト全体です。</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>必要になったら再びダウンロードされます。</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>ビルドフォルダー</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>消去すると、失敗したビルドは最初のファイルからやり直しになります。</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>インストール済みのパッケージは残ります。再インストールにはコンパイルし直しが必要です。</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>過去のビルドのログは消えますが、診断結果は残ります。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>専用のコンパイラーとツール</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>torch のコピー</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>古い nightly ビルドは、PyTorch がもう提供していないことがあります。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>消去すると、過去の変更を元に戻せなくなります。</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>ストレージ項目 %1 はありません。</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>そのドライブを接続するか、「設定」で別のデータフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>データフォルダーは変数 %1 で指定されています。</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>その変数を変更するか削除してください。</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1 はファイルであるか、現在のデータフォルダーの中にあります。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>次回の起動から Torchwright は %1 を使い、そこには設定だけをコピーします。移動や削除は行いません。ビルド、ダウンロードしたツール、独自のレシピ、変更履歴は %2 に残ります。それらを使ったり変更を元に戻したりするには、そのフォルダーをもう一度選んでください。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>%1 は新しい Torchwright で書かれたものなので、そのままにしてあります。</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>%1 は壊れています。そのままにしてあります。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>バックアップから復元するか、不要なら削除してください。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 と %2 は同時に使えません。</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>予防策</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>「%1」は誰のプロジェクトか:</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>このパッケージには、どれも不要かもしれません。"build" でソースを取得するとわかります。</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>"build --find-wheel" は、まず次の公開元にビルド済み wheel を問い合わせます: %1。</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>--export には .bat、.ps1、.sh で終わるファイル名を指定してください。</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>続行しますか?</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>--jobs には 1 から %1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>ビルド: %1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>wheel: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>ログ: %1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>修正を試すには、同じコマンドに次を付けて実行してください: %1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>この修正は 1 回のビルドにだけ有効で、ディスク上は何も変更しません。</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>ビルドコマンドに "%1" を追加してください。</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>この修正を適用しますか?</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>修正を適用するには "%1" を追加してください。</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>元に戻すには: %1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>(%1 の一部)</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>変更を 1 つ指定するか、--last を付けてください。</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>"torchwright-cli history" で変更の一覧を表示できます。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました: %1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更履歴</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 を解放しました。</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>試行済み</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>対処方法:</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>効果のない対処法:</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>管理者権限が必要</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>必要なもの: %1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>続行すると %1 に同意したことになります: %2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>以前の試行のエラー (%1)</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>入力内容</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>--encoding で文字コード (cp1252、cp866、GBK、UTF-16LE など) を指定してください。</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>選ぶには、次を使います: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>パッチには専用のファイルが必要です。</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>前回の試行は成功しました。</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>原因 %1 はありません。</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>"torchwright-cli explain" で一覧を表示できます。</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>--format には md、html、json のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial を付けると、小さな CUDA ファイルを 1 つコンパイルして確かめます。</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild を付けると、動かなくなったパッケージを再ビルドします。</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>合っています。必要なライブラリとシンボルはすべてそろっています。</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>この PC のツールを一覧にし、組み合わせが合っているかを示します。</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>ビルドで使うものと実行する内容を表示します。</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>パッケージをビルド、インストール、テストします。</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>ComfyUI、ノードパック、リポジトリに必要なものをすべてそろえます。</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>実行中にコンパイルするコードのために、ビルドツール付きでプログラムを起動します。</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>ログやレポートから、何が問題だったかを示します。</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>コンパイル済みのコードを読み込めるかどうかを、実行せずに示します。</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>原因や修正を説明するか、すべての原因を一覧にします。</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>修正をプレビューして適用します。</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>ディスク上の変更を元に戻します。</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>更新で動かなくなった拡張機能を探します。</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>過去のビルドと変更を一覧にします。</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>共有用のレポートを作成します。</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>ログなしで原因を探します。</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>Torchwright がディスクに保存しているものを表示、消去します。</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>プロキシ、ミラー、データフォルダーを表示・設定し、接続をテストします。</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>パッケージ名または name==1.2、引用符で囲んだ "pip install ..." の行、フォルダー、アーカイブ、wheel、git URL のいずれか。</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>どのコマンドでも %1 を使えます。</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>ここに「%1」は指定できません。スペースを含むパスは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>言語 %1 はありません。</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>コマンド %1 はありません。</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>"torchwright-cli --help" でコマンドとオプションの一覧を表示できます。</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>%1 は NAME=VALUE の形式で指定してください。</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 は 1 つのパッケージ用で、プロジェクト全体には使えません。</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>一覧の内容を実行するには "%1" を追加してください。</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>接続できました</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>確度:</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>ほかに見つかったもの (%1)</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>この PC でできることを確認中…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>このエラーを Web で検索</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>根拠となる行</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>手動で行う</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>試行済み</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>修正して再試行</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>これを実行</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>修正を適用</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>この修正でビルド</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>ほかの修正 (%1)</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>効果のない対処法</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>Web で詳しく読む</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>変更される内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>この修正はすでに適用されています。</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>ライセンスを読む</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>このライセンスに同意します</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>これらのライセンスに同意します</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>このビルドのみ</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>この PC のファイルを変更します</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>完了: %1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>torch なし</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>ほかの Python (%1)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を確認中…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>Python が見つかりません</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>ComfyUI など、アプリのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>Python を選択</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>一覧にない場合は、アプリのフォルダーをこのウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>再ビルド</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>すべて再ビルド</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>レポートを共有</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>共有されるのは、この内容そのものです。Torchwright が認識できる名前やパスワードは取り除かれますが、それ以外は残っていることがあるので、先に読んでください。勝手に送信されることはありません。</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>ログ全体を含める</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>英語にする</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>隠す語句</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>ほかに隠す語句 (半角カンマ区切り)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>コピーして新しい Issue を開く</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>ログを保存…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>テキストが多すぎてコピーできません。</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>代わりにログをファイルとして保存してください。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>自動スクロール</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>エラーのみ</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>前のエラー</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>次のエラー</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>エラー行なし</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>出力はまだありません</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Torchwright がこの PC で行ったすべての変更を、新しい順に表示します。</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>まだ何も変更していません</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>修正やインストールしたパッケージがここに表示され、元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>これらの変更を元に戻しますか?</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>すべて元に戻す</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>まとめて行った変更</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>元に戻しました</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>ロールバック済み</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>ここでは元に戻せません</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>この変更を元に戻しますか?</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>ファイルとフォルダー</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>Try a test compile</source>
        <translation>テストコンパイルを試す</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>レポートを共有…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>セットアップをチェック</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>すべて問題なく合っています。</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>おおむね良好です。いくつか確認したい点があります。</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>修正が必要な点があります。</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>または、動いていた torch に戻す</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>合うものを入手…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>修正方法</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>このログのバージョン: %1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>エラーを調べる</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>ここにテキストを貼り付けるか、ファイルをドロップしてください。多いほど役立ちます。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>先にエラーのテキストをコピーしてから貼り付けてください。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>ログや、誰かから届いたレポートを Torchwright に渡してください。この PC の外には出ません。</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>別のエラーを調べる</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>ログを読み取り中…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>このログは %1 として読み込んでいます。</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>文字化けしている場合は、ログを保存したときの文字コードを選んでください。</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>エラーは見つかりませんでした</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>問題の原因はこちらです</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>このログに失敗は見当たりません。</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>それでも動かない場合は、ホームで症状から調べてください。</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>修正はこの Python に適用されます</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Torchwright が自動で確認したこと</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>ビルドを実行中です</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>翻訳は AI モデルによるものです。</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>ライト/ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>ログがない場合は症状から調べる</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>最近のビルド</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>何をしますか?</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright は PyTorch の拡張機能をビルドして、使えるようにします。何かを変更する前には必ず確認します。</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>アプリを動かす</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>ComfyUI のフォルダー、ノードパック、論文のリポジトリをここにドロップしてください。Torchwright が足りないものをすべて見つけて、動くようにします。</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>パッケージをビルド</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention、torchvision など何でも。適切なツールは自動で選ばれます。</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>ログを貼り付けるかドロップすると、原因と修正方法がわかります。</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>Python、torch、CUDA、コンパイラの組み合わせが合っているか確認します。</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>%1 のセットアップは終わっていません。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>ビルドはまだありません</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>ビルドはログと一緒にここに残ります。</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>以前のビルド</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>ビルドが終了しました</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>ビルドを停止しますか?</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>済んだ分はそのまま残り、あとで続けられます。</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>インストール済みのパッケージはそのままです。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止して閉じる</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>ビルドを続ける</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>ダウンロードに問題がなければ、ここで変更する必要はありません。これらの設定は Torchwright にのみ適用されます。</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>保存して接続をテスト</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>プロキシ</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>プロキシなし</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>このアドレス:</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>git と pip を含め、すべてのダウンロードがこの経路を通ります。</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>ミラーは、お住まいの地域で遅い、または遮断されているサービスの代わりになります。信頼できるものだけを使ってください。ファイルはハッシュで確認されますが、ハッシュのないファイルもあります。</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>データフォルダー</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>通常のフォルダーを使う</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Torchwright はビルド、ツール、バックアップをここに保存します。</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>まだ保存されていません</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>データフォルダーを変更しますか？</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>このフォルダーを使う</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Torchwright が %1 に保存しているもの</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>Torchwright の問題を報告…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>消去…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>%1 を完全に削除しますか?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>任意: 欲しいものにチェックを入れてください</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>すでにあるもの、不要なもの (%1)</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>ノードパック</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>失敗が見つかっていないもの (%1)</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>または、パスかリポジトリのアドレスを貼り付け</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>requirements ファイルを選択…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>フォルダーをここにドロップ</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>ComfyUI 全体、1 つのノードパック、またはダウンロードしたリポジトリ。</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright がファイルを読み取り、一覧を表示します。同意するまで何も変更されません。</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>別のものを選択</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>セットアップを停止しますか?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>プロジェクトをどこに置きますか?</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>ビルド済み wheel をオンラインで探し、コンパイルを省く</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>読み込めるかテストする</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>使うには、アプリを起動し直してください。</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>テストを実行</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>すべて修復</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>セットアップする</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>コンパイルの前に必要なこと</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>または、専用の環境を用意する</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>このセットアップでインストール、ビルド、ダウンロードしたものをすべて元に戻します。</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>このファイルを書き込みます。お使いの起動ファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>ターミナルを開く</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>起動ファイルを作成</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>ビルドツール付きで起動する</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton、torch.compile、一部のプロジェクトは実行中にコンパイルするため、そのときにコンパイラが必要です。</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>1 行に 1 つ (例: %1)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>同時ファイル数</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>バージョン、ブランチ、コミット</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>既知の問題を回避する</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>ビルド済み wheel があってもコンパイルする</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>以前のビルドのものを再利用しない</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>その場でビルド: コンパイル済みファイルをソースのフォルダーに置く</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>ビルド後にパッケージをインストールする</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>詳細オプション</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>ファイル: %1 / %2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>対処方法はビルドが止まったときに表示されます。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 をビルド中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止中…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>経過時間: %1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>パッケージ %1 / %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>残り時間: 約 %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>メモリ: %1 / %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>適合</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>不適合</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>この PC には見つかりませんでした。</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>フォルダーから追加…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>ビルド済み wheel を使う場合、これらはどれも不要です。次のステップに進んでください。</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>このパッケージには、これらはどれも不要かもしれません。ソースを見ればわかるので、次のステップに進んでください。</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>このままではコンパイルに失敗します。</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>最適なものを選択済みです。最新版ではないこともよくあります。</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>足りないものや合わないものがあります。次のステップで対処方法を案内します。</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>セットアップ…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>別の torch を使う</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>新しい環境にインストールされます。今のものはそのまま残ります。</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>Torchwright におまかせ</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>計画を作成中…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio と CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>コンパイラと CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>どの Python で使いますか?</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>アプリが使っているものを選んでください。その torch は変更されません。</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>目的のプロジェクトはこれですか?</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>検索するか、名前、pip コマンド、アドレスを貼り付け</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>何をビルドしますか?</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>このビルドに修正を設定しました。次にパッケージを選んでください。</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>「%1」はパッケージインデックスで検索する必要があります。</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>インターネットに接続します。何かをインストールする前に、見つかった内容を確認できます。</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>検索する</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 の準備ができました</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>%1 にはもう 1 つ手順が必要です</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>%1 には修正が必要です</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>アプリを再起動すると使えます。元に戻すには「変更履歴」を開いてください。</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>これを解決するまでは動かないことがあります。元に戻すには「変更履歴」を開いてください。</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>wheel のフォルダーを開く</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>ソースの変更をパッチとして保存</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>公開元</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>ビルドを開始できませんでした</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>このビルドについて</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>ほかの入手方法</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>先にビルド済み wheel をオンラインで探す</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>wheel はコンパイル済みのパッケージです。使う場合は、その公開元を信頼することになります: %1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>合うものがあれば、約 %1 の節約になります。</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1 として保存…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>先にこれらを追加しないと、パッケージは動きません</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>ビルドに失敗しても、インストール済みのパッケージはそのままです。</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>インストールの準備ができました</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>ビルドの準備ができました</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>合う wheel がインデックスにあれば、コンパイルは行いません。</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>この wheel はここでは使えません</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>何もインストールしていません。</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>ソースを取得する準備ができました</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>このパッケージに必要なツールは、ファイルを見るまでわかりません。この PC にないツールが必要な場合は、コンパイルの前にビルドを止めて、対処方法をお知らせします。</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>先に修正が必要です</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>まずビルド済み wheel を試しましょう</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>この PC ではまだコンパイルできませんが、wheel ならコンパイラは不要です。探すにはチェックボックスをオンにしてください。</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>必要になるかもしれないもの (%1)</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>コンパイルする場合に必要なもの (%1)</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Torchwright が回避する既知の問題</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>このパッケージの実行には、次のものも必要です: %1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>知っておくと便利</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>代わりにこの PC でコンパイルする場合</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>足りないものは Torchwright が入手できます</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>ビルドを停止</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python と torch</translation>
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
        <translation>ビルド済み wheel を探す</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>以前のビルドから探す</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>ビルドを開始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
</TS>
