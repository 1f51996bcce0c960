#include "core/knowledge/source_findings.h"

#include "core/base/json.h"

namespace tw {

Json findingsToJson(const SourceFindings &findings)
{
    return {{"subfolder", findings.subfolder},
            {"needsCompiler", findings.needsCompiler},
            {"needsCuda", findings.needsCuda},
            {"needsTorch", findings.needsTorch},
            {"hasKernels", findings.hasKernels},
            {"usesCMake", findings.usesCMake},
            {"compiledFiles", findings.compiledFiles},
            {"buildRequires", findings.buildRequires},
            {"signs", findings.signs},
            {"switches", findings.switches},
            {"ports", findings.ports}};
}

SourceFindings readFindings(const JsonReader &reader)
{
    return {.subfolder = reader.string("subfolder"),
            .needsCompiler = reader.boolean("needsCompiler"),
            .needsCuda = reader.boolean("needsCuda"),
            .needsTorch = reader.boolean("needsTorch"),
            .hasKernels = reader.boolean("hasKernels"),
            .usesCMake = reader.boolean("usesCMake"),
            .compiledFiles = int(reader.integer("compiledFiles")),
            .buildRequires = reader.strings("buildRequires"),
            .signs = reader.strings("signs"),
            .switches = reader.stringMap("switches"),
            .ports = reader.strings("ports")};
}

} // namespace tw
