#include "tool/output/Destinations.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "support/Baseline.h"
#include "tool/base/WholeFile.h"
#include "tool/project/Flags.h"
#include "tool/project/ProjectSearch.h"

using namespace llvm;

namespace bindcheck::tool {

/// Whether a run may read a file of this name to learn of a project.
static bool describesProject(StringRef Path) {
  static constexpr StringLiteral Ends[] = {engine::ProjectExtension,
                                           engine::PluginExtension,
                                           engine::ModuleRulesSuffix,
                                           engine::TargetRulesSuffix,
                                           engine::ManifestExtension,
                                           engine::ReceiptExtension,
                                           ".rsp",
                                           ".clang-tidy",
                                           DatabaseName};
  return any_of(Ends,
                [&](StringRef End) { return Path.ends_with_insensitive(End); });
}

Error checkDestinations(const Request &Run, const Disk &Files) {
  auto RealPathOf = [&](StringRef Path) {
    return Files.realPath(Files.absolutePath(Run.CurrentDirectory, Path));
  };
  // What each file is to the run, by its real path.
  StringMap<StringRef> Uses;
  auto AddUse = [&](StringRef Path, StringRef Use) {
    if (!Path.empty() && Path != "-")
      Uses.try_emplace(RealPathOf(Path), Use);
  };
  AddUse(Run.UnrealProject, "the project file");
  AddUse(Run.Database, "the compile database");
  AddUse(Run.ConfigFile, "the file of options");
  AddUse(Run.BaselineFile, "the baseline");
  AddUse(Run.NewBaselineFile, "the baseline");
  for (StringRef Path : Run.Paths)
    if (Path.consume_front("@"))
      AddUse(Path, "the list of paths");

  for (const auto &[Flag, Path] :
       {std::pair<StringRef, StringRef>("--output", Run.OutputFile),
        std::pair<StringRef, StringRef>("--export-fixes", Run.ExportedFixes)}) {
    if (Path.empty() || Path == "-")
      continue;
    const std::string RealPath = RealPathOf(Path);
    // A device, such as /dev/null, has nothing to lose.
    if (Files.exists(RealPath) && !Files.isFile(RealPath))
      continue;
    if (Files.isFile(RealPath) &&
        (hasSourceExtension(RealPath) || engine::isHeaderPath(RealPath)))
      AddUse(RealPath, "a source file");
    if (Files.isFile(RealPath) && describesProject(RealPath))
      AddUse(RealPath, "a file of the project");
    if (const ErrorOr<std::string> Text = Files.readText(RealPath);
        Text && hasBaselineHeader(*Text))
      AddUse(RealPath, "a baseline");
    if (!Files.isFolder(sys::path::parent_path(RealPath)))
      return makeError("cannot write '" + Path +
                       "': its folder does not exist");
    if (const StringRef Use = Uses.lookup(RealPath); !Use.empty())
      return makeError(Flag + ": '" + Path + "' is " + Use +
                       ", so it was not overwritten; give another name");
    AddUse(RealPath, "the report");
  }
  return Error::success();
}

std::error_code finishWriting(raw_fd_ostream &OS) {
  OS.flush();
  const std::error_code Failure = OS.error();
  OS.clear_error();
  return Failure;
}

static Error writeDirectly(StringRef Path,
                           function_ref<void(raw_ostream &)> Write) {
  std::error_code Failure;
  raw_fd_ostream OS(Path, Failure);
  if (Failure)
    return errorCodeToError(Failure);
  Write(OS);
  return errorCodeToError(finishWriting(OS));
}

static Error writeAtOnce(StringRef Path,
                         function_ref<void(raw_ostream &)> Write) {
  std::string Text;
  raw_string_ostream OS(Text);
  Write(OS);
  return replaceUsersFile(Path, Text);
}

Error writeTo(StringRef Path, const Request &Run, const Disk &Files,
              function_ref<void(raw_ostream &)> Write) {
  const std::string RealPath =
      Files.realPath(joinPath(Run.CurrentDirectory, Path));
  // /dev/stdout may lead to a plain file, which the shell has open.
  const bool IsStream = Path == "-" || Path.starts_with("/dev/") ||
                        (Files.exists(RealPath) && !Files.isFile(RealPath));
  if (Error Failure =
          IsStream ? writeDirectly(Path, Write) : writeAtOnce(RealPath, Write))
    return makeError(
        "cannot write " +
        (Path == "-" ? "to standard output" : "'" + Path.str() + "'") + ": " +
        toString(std::move(Failure)));
  return Error::success();
}

} // namespace bindcheck::tool
