# Headers that a release named and that have moved since. Each old path is generated, and includes what it declared.
# docs/architecture.md lists the public headers.

set(forwarding_root "${CMAKE_CURRENT_BINARY_DIR}/released")

# forward_header(OLD NEW...)
function(forward_header old)
    list(TRANSFORM ARGN REPLACE "^(.+)$" "#include \"core/\\1\"" OUTPUT_VARIABLE includes)
    list(JOIN includes "\n" includes)
    file(CONFIGURE OUTPUT "${forwarding_root}/core/${old}" CONTENT "#pragma once\n\n${includes}\n" @ONLY)
endfunction()

forward_header(platform/json.h base/json.h platform/files.h)
forward_header(platform/json_fwd.h base/json_fwd.h)
forward_header(platform/language.h base/language.h)
forward_header(platform/result.h base/result.h)
forward_header(platform/task.h base/task.h)
forward_header(platform/text.h base/text.h)
forward_header(platform/version.h base/version.h)
forward_header(platform/settings.h store/settings.h)
forward_header(platform/store.h store/store.h)
forward_header(machine/package_name.h base/package_name.h)
forward_header(plan/recipe.h knowledge/recipe.h plan/choices.h source/source_resolver.h)
forward_header(diagnosis/catalogue.h knowledge/knowledge.h)
forward_header(diagnosis/diagnosis.h knowledge/finding.h)
forward_header(diagnosis/fix_info.h knowledge/fix_info.h)
forward_header(fix/journal.h journal/journal.h)
forward_header(build/checkup.h project/checkup.h)
forward_header(build/guide.h project/guide.h)
forward_header(build/storage.h storage/storage.h)
forward_header(build/wheel_finder.h packages/wheel_finder.h)

target_include_directories(torchwright_core INTERFACE "${forwarding_root}")
