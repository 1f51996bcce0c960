# Tests the packaged program with the installed Visual Studio, and real nvcc and torch. It needs Python and conda.
# Windows refuses scripts by default, so start it with: powershell -ExecutionPolicy Bypass -File scripts\test-msvc.ps1
param(
    # The long matrix too.
    [switch] $All,
    # micromamba, mamba or conda.
    [string] $Conda = 'conda'
)
. (Join-Path $PSScriptRoot 'lib\msvc.ps1')

Build-Torchwright packages, test-msvc

# The space in its name is part of the test.
$ground = Join-Path $cache 'AI Tools'
if (Test-Path $ground) { Remove-Item -Recurse -Force $ground }
$arguments = @((Join-Path $root 'tests\msvc\ground.py'), $cache, $ground, '--conda', $Conda,
    '--msvc', $env:VSINSTALLDIR.TrimEnd('\'))
if ($All) { $arguments += '--all' }
Invoke-Checked python $arguments
Expand-Archive (Get-Item (Join-Path $root 'build\packages\*-portable.zip') | Select-Object -Last 1) $ground

$env:TORCHWRIGHT_SOURCE_DIR = $root
$env:TORCHWRIGHT_TEST_GROUND = $ground
$env:TORCHWRIGHT_TEST_CLI = Join-Path $ground 'Torchwright\torchwright-cli.exe'
$env:QT_FORCE_STDERR_LOGGING = '1'
$env:QTEST_FUNCTION_TIMEOUT = '14400000'
$tests = Join-Path $bin 'test-msvc.exe'
if ($All) {
    Invoke-Checked $tests @()
} else {
    Invoke-Checked $tests @('signature')
    Invoke-Checked $tests @('portable')
    Invoke-Checked $tests @('causes', 'quickCases')
}
