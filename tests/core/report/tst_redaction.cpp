#include "core/report/redactor.h"
#include "core/report/report.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class RedactionTest : public QObject
{
    Q_OBJECT

    static QString redacted(const QString &text)
    {
        Redactor redactor;
        redactor.learn(text);
        return redactor.redact(text);
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void row(const char *name, const char *text, const char *expected)
    {
        QTest::newRow(name) << text << expected;
    }

    Report reportOf(const QString &log) const
    {
        return valueOrAbort(
            openLogOrReport(m_scratch.write(u"build.log"_s, log.toUtf8()), m_scratch.path(), m_knowledge));
    }

    /// The report in each format, and last the log that is saved beside it.
    QStringList sharedTexts(const Report &report) const
    {
        QStringList texts;
        for (const ReportFormat format : reportFormats()) {
            for (const bool fullLog : {false, true})
                texts << valueOrAbort(renderReport(report, {.format = format, .fullLog = fullLog}, m_knowledge));
        }
        valueOrAbort(saveLogOfReport(report, m_scratch.path(u"shared.log"_s), m_knowledge));
        return texts << QString::fromUtf8(m_scratch.read(u"shared.log"_s));
    }

    Scratch m_scratch;
    Knowledge m_knowledge = Knowledge::load();

private slots:
    void removes_data()
    {
        addColumns();
        QTest::newRow("backslashes") << R"(C:\Users\kestrel\AppData)"
                                     << R"(C:\Users\[user]\AppData)";
        QTest::newRow("doubled") << R"('c:\\users\\Kestrel\\a.py')"
                                 << R"('c:\\users\\[user]\\a.py')";
        QTest::newRow("slashes") << "-IC:/Users/kestrel/inc -IC:/x"
                                 << "-IC:/Users/[user]/inc -IC:/x";
        QTest::newRow("a space") << R"(D:\Users\Red Kestrel\x)"
                                 << R"(D:\Users\[user]\x)";
        QTest::newRow("ninja's escapes") << R"(C$:\Users\Red$ Kestrel\x)"
                                         << R"(C$:\Users\[user]\x)";
        QTest::newRow("8.3") << R"(C:\Users\KESTRE~1\Temp)"
                             << R"(C:\Users\[user]\Temp)";
        QTest::newRow("Chinese") << R"(C:\Users\红隼\x by 红隼)"
                                 << R"(C:\Users\[user]\x by [user])";
        QTest::newRow("a prompt") << R"(PS C:\Users\kestrel> pip list)"
                                  << R"(PS C:\Users\[user]> pip list)";
        QTest::newRow("at the end") << R"(cd C:\Users\kestrel)"
                                    << R"(cd C:\Users\[user])";
        QTest::newRow("a URL") << "file:///C%3A%5CUsers%5CRed%20Kestrel%5Cx"
                               << "file:///C%3A%5CUsers%5C[user]%5Cx";
        QTest::newRow("WSL") << "/mnt/c/Users/kestrel/x"
                             << "/mnt/c/Users/[user]/x";
        QTest::newRow("Linux, and elsewhere") << "/home/kestrel/x /tmp/pip-of-kestrel"
                                              << "/home/[user]/x /tmp/pip-of-[user]";
        QTest::newRow("a shell prompt") << "(ai) kestrel@perch:~/x$ ping perch"
                                        << "(ai) [user]@[host]:~/x$ ping [host]";
        QTest::newRow("variables") << "USERNAME=kestrel COMPUTERNAME=PERCH"
                                   << "USERNAME=[user] COMPUTERNAME=[host]";
        QTest::newRow("a default PC name") << "on DESKTOP-4F7K2QX"
                                           << "on [host]";
        QTest::newRow("a share") << R"(at \\perch\models)"
                                 << R"(at \\[host]\models)";
        QTest::newRow("e-mail") << "<red.kestrel+ai@example.org>"
                                << "<[removed]>";
        QTest::newRow("URL password") << "https://me:p@ss@example.org/x"
                                      << "https://[removed]@example.org/x";
        QTest::newRow("URL token") << "https://example.org/?a=1&access_token=abc&b=2"
                                   << "https://example.org/?a=1&access_token=[removed]&b=2";
        QTest::newRow("secret variable") << "set HF_TOKEN=abc123"
                                         << "set HF_TOKEN=[removed]";
        QTest::newRow("secret in a dict") << "{'DB_PASSWORD': 'two words'}"
                                          << "{'DB_PASSWORD': [removed]}";
        QTest::newRow("a bare token") << u"use ghp_"_s + QString(36, u'a') << "use [removed]";
        QTest::newRow("a header") << "Authorization: Bearer abc.def"
                                  << "Authorization: Bearer [removed]";
    }

    void removes()
    {
        QFETCH(QString, text);
        QTEST(redacted(text), "expected");
    }

    void removesCredentials_data()
    {
        addColumns();
        row("pip's proxy", "pip install --proxy bob:madeUp@10.0.0.1:8080 x",
            "pip install --proxy [removed]@[address]:8080 x");
        row("a proxy without a scheme", "set HTTP_PROXY=bob:madeUp@gate:8080", "set HTTP_PROXY=[removed]@[host]:8080");
        row("a slash in a password", "HTTPS_PROXY=http://bob:made/Up9@gate.contoso.com:8080",
            "HTTPS_PROXY=http://[removed]@[host]:8080");
        row("pip.ini",
            "[global]\n"
            R"(proxy = CONTOSO\bob:made@Up@gate:3128)",
            "[global]\n"
            "proxy = [removed]@[host]:3128");
        row("a login before a port", "via bob:madeUp@localhost:3128", "via [removed]@localhost:3128");
        row("curl", "curl -u bob:madeUp https://example.org/", "curl -u [removed] https://example.org/");
        row("curl's proxy", "curl --proxy-user \"bob:madeUp\" -O x", "curl --proxy-user \"[removed]\" -O x");
        row("curl in a list", "['curl', '-u', 'bob:madeUp']", "['curl', '-u', '[removed]']");
        row("an option in a list", "['hf', 'auth', 'login', '--token', 'madeUp']",
            "['hf', 'auth', 'login', '--token', [removed]]");
        row("an option with a prefix", "run --hf_token madeUp --http-password=madeUp",
            "run --hf_token [removed] --http-password=[removed]");
        row("an option in quotes", "run --password \"made up\" -v", "run --password [removed] -v");
        row("PowerShell's option", "Publish-Module -ApiKey madeUp", "Publish-Module -ApiKey [removed]");
        row("a secure string", "ConvertTo-SecureString \"made up\" -AsPlainText",
            "ConvertTo-SecureString [removed] -AsPlainText");
        row("wandb", "wandb login --relogin 0000madeup0000", "wandb login --relogin [removed]");
        row("wandb in Python", "wandb.login(key=\"0000madeup0000madeup\")", "wandb.login(key=\"[removed]\")");
        row("docker", "docker login -u kestrel -p madeUp", "docker login -u [user] -p [removed]");
        row("docker's input", "echo madeUp | docker login --password-stdin",
            "echo [removed] | docker login --password-stdin");
        row("docker's file", "{\"auth\": \"bWFkZTp1cG1hZGV1cA==\"}", "{\"auth\": \"[removed]\"}");
        row("netrc", "machine example.org login kestrel password madeUp",
            "machine example.org login [user] password [removed]");
        row("netrc in lines",
            "machine example.org\n"
            "  login kestrel\n"
            "  password madeUp",
            "machine example.org\n"
            "  login [user]\n"
            "  password [removed]");
        row("git's header", "git -c http.extraHeader=\"Authorization: Basic bWFkZTp1cA==\" clone",
            "git -c http.extraHeader=\"Authorization: Basic [removed]\" clone");
        row("git's settings", "git config --global github.token madeUp", "git config --global github.token [removed]");
        row("a conda channel", "https://conda.anaconda.org/t/ab-00000000-0000-0000-0000-000000000000/x",
            "https://conda.anaconda.org/t/[removed]/x");
        row("requests", "get(url, auth=(\"me\", \"madeUp\"))", "get(url, auth=(\"me\", [removed]))");
        row("net use", R"(net use Z: \\perch\x /user:kestrel madeUp)",
            R"(net use Z: \\[host]\x /user:[user] [removed])");
        row("a cookie", "Cookie: a=madeUp; b=madeUp", "Cookie: [removed]");
        row("a header in a dict", "{'X-Api-Key': 'madeUp', 'Authorization': 'token madeUp'}",
            "{'X-Api-Key': [removed], 'Authorization': 'token [removed]'}");
        row("a webhook", "https://discord.com/api/webhooks/000000000000/madeUpMadeUp",
            "https://discord.com/api/webhooks/[removed]");
    }

    void removesCredentials() { removes(); }

    void removesVariables_data()
    {
        addColumns();
        row("set with spaces", "set \"DB_PASSWORD=made up\" && run", "set \"DB_PASSWORD=[removed]\" && run");
        row("setx", "setx WANDB_API_KEY madeUp", "setx WANDB_API_KEY [removed]");
        row("PowerShell's variable", "$env:HF_TOKEN = \"madeUp\"", "$env:HF_TOKEN = [removed]");
        row("PowerShell's table",
            "HF_TOKEN                       madeUp\n"
            "USERNAME                       kestrel\n"
            "COMPUTERNAME                   PERCH",
            "HF_TOKEN                       [removed]\n"
            "USERNAME                       [user]\n"
            "COMPUTERNAME                   [host]");
        row("PowerShell's list",
            "Name  : HF_TOKEN\n"
            "Value : madeUp",
            "Name  : HF_TOKEN\n"
            "Value : [removed]");
        row("SetEnvironmentVariable", "[Environment]::SetEnvironmentVariable(\"HF_TOKEN\", \"madeUp\", \"User\")",
            "[Environment]::SetEnvironmentVariable(\"HF_TOKEN\", [removed], \"User\")");
        row("Set-Item", "Set-Item -Path env:HF_TOKEN -Value madeUp", "Set-Item -Path env:HF_TOKEN -Value [removed]");
        row("declare", "declare -x CIVITAI_KEY=\"madeUp\"", "declare -x CIVITAI_KEY=[removed]");
        row("a name in one word", "export PGPASSWORD=made;Up", "export PGPASSWORD=[removed]");
        row("conda info", "AWS_SECRET_ACCESS_KEY    : made/Up", "AWS_SECRET_ACCESS_KEY    : [removed]");
        row("os.environ", "os.environ[\"WANDB_API_KEY\"] = \"madeUp\"", "os.environ[\"WANDB_API_KEY\"] = [removed]");
        row("camelCase in JSON", "{\"accessToken\": \"madeUp\", \"n\": 1}", "{\"accessToken\": [removed], \"n\": 1}");
        row("JSON in a string", "{\\\"apiKey\\\": \\\"madeUp\\\"}", "{\\\"apiKey\\\": [removed]}");
        row("camelCase in YAML", "  clientSecret: madeUp", "  clientSecret: [removed]");
        row("a password in German", "Kennwort: madeUp", "Kennwort: [removed]");
    }

    void removesVariables() { removes(); }

    void removesNamesInHeaders_data()
    {
        addColumns();
        row("a transcript",
            "Username: CONTOSO\\kestrel\n"
            "RunAs User: CONTOSO\\kestrel\n"
            "Machine: PERCH (Microsoft Windows NT 10.0.22631.0)\n"
            R"(D:\kestrel\a.cu)",
            "Username: [host]\\[user]\n"
            "RunAs User: [host]\\[user]\n"
            "Machine: [host] (Microsoft Windows NT 10.0.22631.0)\n"
            R"(D:\[user]\a.cu)");
        row("a German transcript",
            "Benutzername: PERCH\\Red Kestrel\n"
            "Computer: PERCH (Microsoft Windows NT 10.0.19045.0)",
            "Benutzername: [host]\\[user]\n"
            "Computer: [host] (Microsoft Windows NT 10.0.19045.0)");
        row("a French transcript", "Nom d'utilisateur : PERCH\\kestrel", "Nom d'utilisateur : [host]\\[user]");
        row("a Chinese transcript",
            "用户名: PERCH\\红隼\n"
            "计算机: EYRIE (Microsoft Windows NT 10.0.22631.0)",
            "用户名: [host]\\[user]\n"
            "计算机: [host] (Microsoft Windows NT 10.0.22631.0)");
        row("systeminfo",
            "Host Name:        PERCH\n"
            "Registered Owner: Red Kestrel\n"
            "Registered Organization: Contoso Ltd\n"
            "Product ID:  00000-00000-00000-AAAAA\n"
            "Domain:   contoso.com\n"
            R"(Logon Server:  \\DC01)",
            "Host Name:        [host]\n"
            "Registered Owner: [user]\n"
            "Registered Organization: [company]\n"
            "Product ID:  [removed]\n"
            "Domain:   [company]\n"
            R"(Logon Server:  \\[host])");
        row("Russian systeminfo",
            "Имя узла:    PERCH\n"
            "Зарегистрированный владелец:  Пустельга",
            "Имя узла:    [host]\n"
            "Зарегистрированный владелец:  [user]");
        row("whoami",
            "> whoami\n"
            R"(contoso\kestrel)",
            "> whoami\n"
            R"([host]\[user])");
        row("uname", "Linux perch 6.8.0-45-generic", "Linux [host] 6.8.0-45-generic");
        row("id", "uid=1000(kestrel)", "uid=1000([user])");
    }

    void removesNamesInHeaders() { removes(); }

    void removesUsers_data()
    {
        addColumns();
        row("a space at the end", R"(USERPROFILE=C:\Users\Red Kestrel)", R"(USERPROFILE=C:\Users\[user])");
        row("a space in quotes", "cwd: 'C:\\Users\\red kestrel'", "cwd: 'C:\\Users\\[user]'");
        row("a space in a sentence", R"(C:\Users\Red Kestrel is not writable)", R"(C:\Users\[user] is not writable)");
        row("a sentence after a name", R"(C:\Users\kestrel is missing)", R"(C:\Users\[user] is missing)");
        row("an escaped space", R"(/mnt/c/Users/Red\ Kestrel/a.cu)", "/mnt/c/Users/[user]/a.cu");
        row("an apostrophe", "'C:\\Users\\Red O'Kestrel\\a.cu' '/home/o\\'kestrel'",
            "'C:\\Users\\[user]\\a.cu' '/home/[user]'");
        row("JSON's escapes", "\"C:\\\\Users\\\\K\\u00e9strel\\\\x64\"", "\"C:\\\\Users\\\\[user]\\\\x64\"");
        row("Cyrillic at the end", R"(cd C:\Users\Рыжая Пустельга)", R"(cd C:\Users\[user])");
        row("a variable with a space", "USERNAME=Red Kestrel", "USERNAME=[user]");
        row("macOS", "/Users/kestrel/x", "/Users/[user]/x");
        row("a group's homes", "/home/students/kestrel/x", "/home/students/[user]/x");
        row("a domain's homes", "/home/CONTOSO/kestrel/x", "/home/[user]/[user]/x");
        row("a nested home", "/home/lab7/kestrel/.cache/x", "/home/[user]/[user]/.cache/x");
        row("a data disk", "-I/data/kestrel/x /mnt/nvme0/merlin/x", "-I/data/[user]/x /mnt/nvme0/[user]/x");
        row("scratch", "/scratch/kestrel/miniconda3 of kestrel", "/scratch/[user]/miniconda3 of [user]");
        row("a name that may be a project's", "/data/gsplat/setup.py builds gsplat",
            "/data/[user]/setup.py builds gsplat");
        row("Inductor's cache", "/tmp/torchinductor_kestrel/x.py", "/tmp/torchinductor_[user]/x.py");
        row("a prompt behind a time", "2026-03-01T08:15:30Z kestrel@perch:~/x$ pip list",
            "2026-03-01T08:15:30Z [user]@[host]:~/x$ pip list");
        row("a prompt in brackets", "08:15 (ai) [kestrel@perch x]$ ls", "08:15 (ai) [[user]@[host] x]$ ls");
        row("zsh's prompt", "kestrel@perch x % ls", "[user]@[host] x % ls");
        row("git's user", "git config user.name \"Red Kestrel\"", "git config user.name \"[user]\"");
    }

    void removesUsers() { removes(); }

    void removesCompanies_data()
    {
        addColumns();
        row("OneDrive", R"(D:\OneDrive - Contoso Pharma\a.cu of Contoso Pharma)",
            R"(D:\OneDrive - [company]\a.cu of [company])");
        row("OneDrive escaped", R"(/mnt/d/OneDrive\ -\ Contoso\ Pharma/a.cu)", R"(/mnt/d/OneDrive\ -\ [company]/a.cu)");
        row("a DNS domain", "USERDNSDOMAIN=CONTOSO.COM", "USERDNSDOMAIN=[company]");
        row("a hosted index", "https://pkgs.dev.azure.com/contoso/_packaging/x/pypi/simple/",
            "https://pkgs.dev.azure.com/[company]/_packaging/x/pypi/simple/");
    }

    void removesCompanies() { removes(); }

    void removesHosts_data()
    {
        addColumns();
        row("a share in a domain", R"(\\fs1.corp.contoso.com\share of Contoso)", R"(\\[host]\share of [host])");
        row("a share doubled", "'\\\\\\\\perch\\\\share'", "'\\\\\\\\[host]\\\\share'");
        row("a long share", R"(\\?\UNC\perch\share)", R"(\\?\UNC\[host]\share)");
        row("a share with slashes", "//nas-lab7/share file://perch/share", "//[host]/share file://[host]/share");
        row("a share in options", R"(-I\\perch\inc /LIBPATH:\\eyrie\lib)", R"(-I\\[host]\inc /LIBPATH:\\[host]\lib)");
        row("smb", "smb://perch/share", "smb://[host]/share");
        row("ssh", "ssh -p 22 kestrel@perch", "ssh -p 22 [user]@[host]");
        row("a private git server", "git@git.contoso.com:ai/x.git", "git@[host]:ai/x.git");
        row("internal names", "no route to perch.lan or gpu-7.contoso.internal", "no route to [host] or [host]");
        row("a name without a domain", "http://perch:8080/x.whl", "http://[host]:8080/x.whl");
        row("a host that takes a password", "https://me:madeUp@code.contoso.com/x.git",
            "https://[removed]@[host]/x.git");
        row("an index by its name", "HTTPSConnectionPool(host='pypi.contoso.com', port=443)",
            "HTTPSConnectionPool(host='[host]', port=443)");
        row("a private index", "Looking in indexes: https://pypi.org/simple, https://wheels.contoso.com/simple",
            "Looking in indexes: https://pypi.org/simple, https://[host]/simple");
        row("an index in an option", "--extra-index-url https://wheels.contoso.com/cu128 --trusted-host eyrie",
            "--extra-index-url https://[host]/cu128 --trusted-host [host]");
    }

    void removesHosts() { removes(); }

    void removesAddresses_data()
    {
        addColumns();
        row("a share's address", R"(\\10.12.3.44\share)", R"(\\[address]\share)");
        row("private IPv4", "192.168.1.20, 172.20.0.3 and 10.1.2.3.", "[address], [address] and [address].");
        row("an address after a library", "nvidia-curand-cu12 from 10.1.2.3:8080",
            "nvidia-curand-cu12 from [address]:8080");
        row("an address in a table", "MASTER_ADDR      10.1.2.3", "MASTER_ADDR      [address]");
        row("IPv6", "fe80::1c2b:3a4d:5e6f:7a8b%12 [fd12:3456::1]:80", "[address]%12 [[address]]:80");
        row("MAC", "00-1A-2B-3C-4D-5E 00:1a:2b:3c:4d:5e", "[address] [address]");
        row("a SID", R"(D:\$Recycle.Bin\S-1-5-21-1111111111-2222222222-333333333-1001\x)",
            R"(D:\$Recycle.Bin\[address]\x)");
        row("a GPU's UUID", "(UUID: GPU-00000000-aaaa-bbbb-cccc-000000000000)", "(UUID: GPU-[address])");
    }

    void removesAddresses() { removes(); }

    void removesTokens_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<int>("length");
        QTest::newRow("GitHub") << "github_pat_" << 82;
        QTest::newRow("GitLab") << "gldt-" << 20;
        QTest::newRow("Hugging Face") << "hf_" << 34;
        QTest::newRow("a Hugging Face organisation") << "api_org_" << 34;
        QTest::newRow("OpenAI") << "sk-proj-" << 74;
        QTest::newRow("Anthropic") << "sk-ant-api03-" << 95;
        QTest::newRow("PyPI") << "pypi-Ag" << 80;
        QTest::newRow("npm") << "npm_" << 36;
        QTest::newRow("AWS") << "AKIA" << 16;
        QTest::newRow("Google") << "AIza" << 35;
        QTest::newRow("Alibaba") << "LTAI" << 20;
        QTest::newRow("Artifactory") << "AKCp" << 69;
        QTest::newRow("Slack") << "xoxb-" << 40;
    }

    void removesTokens()
    {
        QFETCH(QString, prefix);
        QFETCH(int, length);
        QCOMPARE(redacted(u"use "_s + prefix + QString(length, u'A') + u" here"_s), u"use [removed] here");
    }

    void keeps_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a mangled name") << "LNK2001: ??$data_ptr@J@TensorBase@at@@QEBAPEAJXZ";
        QTest::newRow("a git address") << "git@github.com:owner/project.git git+https://example.org/a.git@v1.2";
        QTest::newRow("a compiler's token") << "error C2589: '(': illegal token on right side of '::'";
        QTest::newRow("doubled backslashes") << R"('C:\\Program Files\\NVIDIA\\bin\\nvcc.exe' ['build\\temp\\a.obj'])";
        QTest::newRow("gencode") << "-gencode=arch=compute_86,code=sm_86";
        QTest::newRow("versions") << "Windows 10.0.22631.0, nvcc V12.4.131, 11.2.1.3, Linux-6.8.0-45";
        QTest::newRow("pinned versions") << "nvidia-curand-cu12==10.3.2.106 x>=10.1.2.3 "
                                            "nvidia_curand_cu12-10.3.2.106-py3-none-any.whl";
        QTest::newRow("listed versions") << "nvidia-curand-cu12       10.3.2.106\n"
                                            "libcufft   10.9.0.58   0   nvidia\n"
                                            "tiktoken     0.7.0\n"
                                            "pytest_secret   1.0";
        QTest::newRow("versions in sentences")
            << "you have nvidia-curand-cu12 10.3.2.106 (from versions: 10.3.0.86, 10.3.1.50)";
        QTest::newRow("pip's versions") << "Requirement already satisfied: x in /opt/x (from torch) (10.9.0.58)\n"
                                           "10.3.2.106";
        QTest::newRow("a version's folder") << R"(C:\TensorRT-10.0.1.6\lib /opt/trt/10.0.1.6/lib)";
        QTest::newRow("public indexes") << "-i https://pypi.tuna.tsinghua.edu.cn/simple --index-url "
                                           "https://download.pytorch.org/whl/cu128";
        QTest::newRow("public hosts")
            << "HTTPSConnectionPool(host='huggingface.co', port=443) ssh://git@github.com/a/b.git";
        QTest::newRow("this PC") << "http://127.0.0.1:8188 http://localhost:7860/ 0.0.0.0 [::1] "
                                    "HTTP_PROXY=http://127.0.0.1:7890";
        QTest::newRow("a port before a tag") << "git+https://example.org:8443/a.git@v1";
        QTest::newRow("hashes") << "commit 0123456789abcdef0123456789abcdef01234567 "
                                   "x.whl#sha256=0123456789abcdef0123456789abcdef";
        QTest::newRow("flags") << "-DUSE_CUDA=1 -U__CUDA_NO_HALF_OPERATORS__ /Zc:preprocessor -Xcudafe "
                                  R"(--diag_suppress=x -u C:\a.py)";
        QTest::newRow("pip's options") << "pip install -U git+https://example.org/a.git --user numpy --password-stdin";
        QTest::newRow("C++ names") << "token::key c10::DispatchKey::CUDA fd00::add() face::dead";
        QTest::newRow("a parser's complaint") << "unexpected token: ')'";
        QTest::newRow("tokenizers") << "tokenizers==0.19 max_tokens=512 TOKENIZERS_PARALLELISM=false eos_token_id=2 "
                                       "pad_token='<pad>'";
        QTest::newRow("switches")
            << "HF_HUB_DISABLE_IMPLICIT_TOKEN=1 use_auth_token=True SSH_AUTH_SOCK=/tmp/a PWD=/opt/x";
        QTest::newRow("Python's source") << "load(token=token, api_key=self.key)\n"
                                            "hostname = socket.gethostname()";
        QTest::newRow("modules") << "google.protobuf.internal.builder google.protobuf.internal threading.local "
                                    "ld.local.u32";
        QTest::newRow("common folders") << "/data/models/x /mnt/d/ai/x /scratch/tmp/x /data/ComfyUI/x "
                                           "torch/utils/data/dataloader.py";
        QTest::newRow("no shares")
            << "\\\\?\\C:\\x \\\\.\\pipe\\x \\\\wsl$\\Ubuntu\\x '\\\\Lib\\\\site-packages' //usr/lib // a/b";
        QTest::newRow("a machine's kind") << "Machine: x86_64\n"
                                             "Host compiler: MSVC\n"
                                             R"(User directory: D:\x)";
        QTest::newRow("times") << "2026-03-01 08:15:30 26-03-01-08-15-30 00000000:01:00.0";
        QTest::newRow("a forum's page") << "https://discuss.pytorch.org/t/cuda-error-on-windows-with-ninja/1234";
        QTest::newRow("a sentence about a host") << "hostname: cannot resolve it";
    }

    void keeps()
    {
        QFETCH(QString, text);
        QCOMPARE(redacted(text), text);
    }

    void leavesOut_data()
    {
        QTest::addColumn<QString>("section");
        QTest::newRow("an attached workflow") << "## Attached Workflow\n"
                                                 "```\n"
                                                 "{\"a\":\"madeUp\"}\n"
                                                 "```\n"
                                                 "## Additional Context";
        QTest::newRow("a workflow without its heading")
            << "{\"last_node_id\":9,\"nodes\":[{\"id\":1,\"title\":\"madeUp\"}]}";
        QTest::newRow("a newer workflow")
            << "{\"id\":\"00000000-0000-0000-0000-000000000000\",\"revision\":0,\"a\":\"madeUp\"}";
        QTest::newRow("a workflow in lines") << "{\n"
                                                "  \"last_node_id\": 9,\n"
                                                "  \"a\": [\n"
                                                "    7,\n"
                                                "    true,\n"
                                                "    \"a \\\"madeUp\\\" cat\",\n"
                                                "    \"madeUp\"\n"
                                                "  ]\n"
                                                "}";
        QTest::newRow("a workflow for the API")
            << "got {\"3\": {\"inputs\": {\"text\": \"madeUp\"}, \"class_type\": \"CLIPTextEncode\"}}";
        const QString kind = u" OPENSSH PRIVATE"_s + u" KEY-----"_s;
        const QString key = u"-----BEGIN"_s + kind + u'\n' + u"madeUp"_s.repeated(10) + u"\nmadeUp=="_s;
        QTest::newRow("a private key") << QString(key + u"\n-----END"_s + kind);
        QTest::newRow("a private key without its end") << key;
    }

    void leavesOut()
    {
        QFETCH(QString, section);
        const QString error = u"a.cu(12): error: identifier foo is undefined"_s;
        const QStringList texts = sharedTexts(reportOf(u"the start\n"_s + section + u'\n' + error + u'\n'));
        for (const QString &text : texts) {
            QVERIFY2(!text.contains(u"madeUp"), qPrintable(text));
            TW_VERIFY_CONTAINS(text, u"the start");
            TW_VERIFY_CONTAINS(text, u"[left out]");
            TW_VERIFY_CONTAINS(text, error);
        }
        QCOMPARE(texts.last().split(u'\n').indexOf(error), section.count(u'\n') + 2);
    }

    void hidesTheUsersWords_data()
    {
        QTest::addColumn<QStringList>("words");
        addColumns();
        QTest::newRow("in any case, and inside a word") << QStringList{u"falcon"_s} << "D:/FALCON/myFalcon2"
                                                        << "D:/[hidden]/my[hidden]2";
        QTest::newRow("the longest first") << QStringList{u"blue"_s, u" blue falcon "_s} << "a blue falcon"
                                           << "a [hidden]";
        QTest::newRow("a path with either slash") << QStringList{u"ai/falcon"_s} << R"(D:\\ai\\falcon\\x)"
                                                  << R"(D:\\[hidden]\\x)";
        QTest::newRow("no pattern, and no blank") << QStringList{u"falcon.+"_s, u" "_s} << "falcon.+ and more"
                                                  << "[hidden] and more";
    }

    void hidesTheUsersWords()
    {
        QFETCH(QStringList, words);
        QFETCH(QString, text);
        Report report = reportOf(text);
        report.hiddenWords = words;
        const QStringList texts = sharedTexts(report);
        for (const QString &shared : texts)
            QVERIFY2(!shared.contains(u"falcon", Qt::CaseInsensitive), qPrintable(shared));
        QTEST(texts.last().trimmed(), "expected");
    }

    void knowsThisMachinesNames()
    {
        const ScopedVariable user("USERNAME", u"merlin"_s);
        const ScopedVariable host("COMPUTERNAME", u"EYRIE"_s);
        QCOMPARE(redacted(u"D:/Merlin/ai on eyrie"_s), u"D:/[user]/ai on [host]");
        QVERIFY(!redacted(QDir::homePath() + u"/x"_s).contains(QDir::homePath()));
    }
};

TW_TEST(RedactionTest)
#include "tst_redaction.moc"
