#include "tool/parse/CommandLines.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

class JobBuilder {
public:
  JobBuilder(const Flags &Command, const Options &Opts, Toolchains &Compilers)
      : Command(Command) {
    Job.Directory = Command.Directory.str();
    Job.Words = Compilers.of(Command).Words;
    Job.MacroName = Opts.MacroName;
    Job.DynamicSuffix = Opts.DynamicSuffix;
    Job.WrapperSuffix = Opts.WrapperSuffix;
  }

  void addDefinitions(const Flags &Owner) {
    forEachPair(Owner.Definitions,
                [&](StringRef Option, StringRef Value) { add(Option, Value); });
  }

  void addSearchPath(const Flags &Owner) {
    forEachPair(Owner.SearchPath, [&](StringRef Option, StringRef Path) {
      const std::string Folder = Owner.Directory == Command.Directory
                                     ? Path.str()
                                     : joinPath(Owner.Directory, Path);
      if (!Command.IsCl || Option == "-I" || Option == "/imsvc")
        add(Option, Folder);
      else
        passOn(Option, Folder);
    });
  }

  template <typename Pairs> void addForcedIncludes(const Pairs &Includes) {
    for (size_t At = 0; At < Includes.size(); At += 2)
      passOn(Includes[At], Includes[At + 1]);
  }

  ParseJob finish(StringRef Source, StringRef Language) {
    // This comes first, so that an option at the end that lacks its value
    // cannot take it.
    Job.Words.emplace_back("-fsyntax-only");
    for (StringRef Word : Command.Others)
      Job.Words.push_back(Word.str());
    // The driver takes an unknown /option, or an unknown option's value, for an
    // input. So the language is given for the source alone, and those are left
    // to a linker.
    if (Command.IsCl && !Language.empty()) {
      add(Language == "c" ? "/Tc" : "/Tp", Source);
    } else {
      if (!Language.empty())
        add("-x", Language);
      add("--", Source);
    }
    return std::move(Job);
  }

private:
  void add(StringRef Option, StringRef Value) {
    Job.Words.insert(Job.Words.end(), {Option.str(), Value.str()});
  }
  /// Goes past the driver, which would look for precompiled headers itself, and
  /// which does not know every option in cl mode.
  void passOn(StringRef Option, StringRef Value) {
    add("-Xclang", Option);
    add("-Xclang", Value);
  }

  const Flags &Command;
  ParseJob Job;
};

} // namespace

ParseJob jobForPreamble(const Preamble &Shared, Toolchains &Compilers) {
  JobBuilder Builder(*Shared.Command, *Shared.Opts, Compilers);
  Builder.addDefinitions(*Shared.Command);
  Builder.addSearchPath(*Shared.Command);
  Builder.addForcedIncludes(Shared.ForcedIncludes);
  ParseJob Job = Builder.finish(
      joinPath(Shared.Directory, "bindcheck-preamble.cpp"), "c++");
  Job.WritesPreamble = true;
  Job.SharesLeadingIncludes = !Shared.Text.empty();
  Job.MainText = Shared.Text;
  return Job;
}

ParseJob jobForUnit(const Unit &Source, bool HasPreamble,
                    Toolchains &Compilers) {
  const Flags &Command = *Source.Command;
  const PrecompiledHeader *Pch = Source.Pch;
  // Read as text, a precompiled header needs what its own command had.
  const bool AddsPchFlags = Pch && !HasPreamble && Pch->Command != &Command;
  JobBuilder Builder(Command, *Source.Opts, Compilers);
  if (AddsPchFlags)
    Builder.addDefinitions(*Pch->Command);
  Builder.addDefinitions(Command);
  Builder.addSearchPath(Command);
  if (AddsPchFlags)
    Builder.addSearchPath(*Pch->Command);

  if (!HasPreamble && Pch)
    Builder.addForcedIncludes(Pch->ForcedIncludes);
  if (Pch)
    Builder.addForcedIncludes(Pch->LaterIncludes);
  else if (!HasPreamble)
    Builder.addForcedIncludes(Command.ForcedIncludes);
  ParseJob Job =
      Builder.finish(Source.Spelling.empty() ? Source.Path : Source.Spelling,
                     Command.Language);
  Job.SharesLeadingIncludes = HasPreamble && !Pch;
  Job.OpenSource = Source.OpenPath;
  if (Source.HasLostMembers)
    Job.MainText = Source.membersAsText();
  return Job;
}

} // namespace bindcheck::tool
