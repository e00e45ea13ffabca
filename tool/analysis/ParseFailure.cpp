#include "tool/analysis/ParseFailure.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

/// UnrealBuildTool's database mode turns precompiled headers off, and writes
/// each module's definitions to a folder of its own.
static bool isFromUnrealDatabase(const Unit &Source) {
  return !Source.Pch &&
         any_of(Source.Command->ForcedIncludes, [](StringRef Path) {
           return engine::isInDatabaseFolder(sys::path::convert_to_slash(Path));
         });
}

static StringRef adviceFor(const Unit &Source,
                           ArrayRef<const ParseError *> Errors) {
  if (any_of(Errors, [](const ParseError *Error) {
        return engine::isGeneratedFile(Error->MissingHeader);
      }))
    return "; UnrealHeaderTool writes that file during a build, so build the "
           "project, then run bindcheck again";
  if (isFromUnrealDatabase(Source))
    return "; its command is from UnrealBuildTool's GenerateClangDatabase, "
           "which leaves out the shared precompiled header that most code "
           "leans on, so run 'bindcheck Game.uproject' instead";
  return "";
}

std::optional<Problem> describeFailure(const Unit &Source,
                                       const ParseResult &Result,
                                       ArrayRef<const ParseError *> Errors) {
  // As many as Clang prints by default.
  constexpr size_t MaxErrorsShown = 20;
  Problem Failure{Source.Path, Result.Failure, Result.FailureOutput};
  for (const ParseError *Error : Errors.take_front(MaxErrorsShown))
    Failure.Details += Error->Text;
  if (!Result.Failure.empty())
    return Failure;

  if (!Errors.empty()) {
    Failure.Message = "it does not compile: " + Errors.front()->Message;
    if (Errors.size() > 1)
      Failure.Message +=
          " (and " + countOf(Errors.size() - 1, "more error") + ")";
    Failure.Message += adviceFor(Source, Errors);
    return Failure;
  }
  if (!Result.Facts.empty())
    return std::nullopt;
  Failure.Message = "its command compiles nothing";
  return Failure;
}

} // namespace bindcheck::tool
