#include "UnitParser.h"
#include "Hash.h"
#include "Paths.h"
#include "base/Archive.h"
#include "Worker.h"
#include "report/Progress.h"

using namespace llvm;

namespace bindcheck::cli {

UnitParser::UnitParser(const Arguments &Args, StringRef Executable,
                       ArrayRef<Unit> Units, const IncludeGraph &Graph,
                       Toolchains &Compilers, DirectoryListings &Listings)
    : Args(Args), Executable(Executable), Units(Units), Graph(Graph),
      Compilers(Compilers), Stored(Args.CacheDirectory, Executable, Listings) {}

std::vector<std::string> UnitParser::commandLine(const Unit &Compiled,
                                                 bool UsesPch) {
  const Flags &Command = *Compiled.Command;
  const PrecompiledHeader &Pch = Graph.preamble(Command).Pch;
  std::vector<std::string> Words = Compilers.of(Command).Words;
  auto Add = [&](StringRef Option, StringRef Value) {
    Words.insert(Words.end(), {Option.str(), Value.str()});
  };
  // These go past the driver, which would look for precompiled headers itself,
  // and which does not know them all in cl mode.
  auto PassOn = [&](StringRef Option, StringRef Value) {
    Add("-Xclang", Option);
    Add("-Xclang", Value);
  };

  forEachPair(Command.Definitions, Add);
  forEachPair(Command.SearchPath, [&](StringRef Option, StringRef Path) {
    if (!Command.IsCl || Option == "-I")
      Add(Option, Path);
    else
      PassOn(Option, Path);
  });
  if (UsesPch) {
    PassOn("-include-pch", Pch.Path);
    if (!Command.ThroughHeader.empty())
      Add("-Xclang", ("-pch-through-header=" + Command.ThroughHeader).str());
  } else if (!Pch.Header.empty()) {
    PassOn("-include", Pch.Header);
  }
  forEachPair(Command.Forced, [&](StringRef Option, StringRef Name) {
    if (!UsesPch || Name != Pch.Replaces)
      PassOn(Option, Name);
  });
  // First, so that an option at the end that lacks its value cannot take it.
  Words.emplace_back("-fsyntax-only");
  for (StringRef Word : Command.Others)
    Words.push_back(Word.str());
  // The driver takes an unknown /option, or an unknown option's value, for an
  // input. So the language is given for the source alone, and those are left to
  // a linker.
  const StringRef Source =
      Compiled.Spelling.empty() ? Compiled.Path : Compiled.Spelling;
  if (Command.IsCl && !Command.Language.empty()) {
    Add(Command.Language == "c" ? "/Tc" : "/Tp", Source);
    return Words;
  }
  if (!Command.Language.empty())
    Add("-x", Command.Language);
  Add("--", Source);
  return Words;
}

ParsedUnit UnitParser::parse(size_t Index, const Selection &Chosen) {
  const Unit &Compiled = Units[Index];
  const Flags &Command = *Compiled.Command;
  const Toolchain &Compiler = Compilers.of(Command);
  const bool NeedsPch = Graph.preamble(Command).Pch.IsHeaderLost;

  ParsedUnit Parsed;
  Parsed.Index = Index;
  Parsed.UsedPch = Chosen.canUsePch(Index);
  ParseRequest Request;
  Request.Directory = Command.Directory.str();
  Request.Words = commandLine(Compiled, Parsed.UsedPch);
  Request.Opts = StoredOptions(*Compiled.Opts);
  Request.SkipsBodies = !Args.All;
  Request.StandardDirectories = Compiler.StandardDirectories;

  Hash Key = Hash().add(encodeRecord(Request)).add(realPath(Compiled.Path));
  for (const std::string &Directory : Compiler.UserDirectories)
    Key.add(Directory);
  if (std::optional<ParseResult> Found = Stored.load(Key.value())) {
    Parsed.Result = std::move(*Found);
    Parsed.IsFromCache = true;
    return Parsed;
  }

  if (Request.SkipsBodies) {
    std::optional<std::vector<std::string>> Plain = Chosen.plainHeaders(Index);
    Request.SkipsBodies = Plain.has_value();
    if (Plain)
      Request.PlainHeaders = std::move(*Plain);
  }
  ParseResult &Result = Parsed.Result;
  while (true) {
    if (NeedsPch && !Parsed.UsedPch) {
      Result.Failure = ("cannot use the precompiled header '" + Command.Pch +
                        "', or find the header that it was made from")
                           .str();
      return Parsed;
    }
    Result = parseInWorker(Executable, Request);
    if (Parsed.UsedPch && Result.isCutShort() &&
        (!NeedsPch || Result.Facts.empty())) {
      Parsed.UsedPch = false;
      Request.Words = commandLine(Compiled, /*UsesPch=*/false);
    } else if (Request.SkipsBodies && !Result.Facts.empty() &&
               (Result.NeedsSkippedBodies || !Result.Errors.empty())) {
      Request.SkipsBodies = false;
    } else {
      break;
    }
  }
  Parsed.SkippedBodies = Request.SkipsBodies;
  Stored.store(Key.value(), Result);
  return Parsed;
}

std::vector<ParsedUnit> UnitParser::run(Selection &Chosen) {
  std::vector<ParsedUnit> All;
  Progress Meter;
  std::atomic<bool> HasParsed = false;
  for (std::vector<size_t> Round; !(Round = Chosen.next()).empty();) {
    const size_t First = All.size();
    All.resize(First + Round.size());
    Meter.expect(Round.size());
    forEachInParallel(Args.Jobs, Round.size(), [&](size_t Number) {
      const size_t Index = Round[Number];
      Meter.start(Units[Index].Path);
      ParsedUnit &Parsed = All[First + Number] = parse(Index, Chosen);
      const Dependencies Inputs = std::exchange(Parsed.Result.Inputs, {});
      std::vector<StringRef> FilesRead;
      for (const Dependencies::File &File : Inputs.Files)
        if (File.WasEntered)
          FilesRead.emplace_back(File.Path);
      Chosen.record(Index, FilesRead);
      if (!Parsed.IsFromCache)
        HasParsed = true;
    });
  }
  if (HasParsed)
    Stored.prune();
  llvm::sort(All, [](const ParsedUnit &A, const ParsedUnit &B) {
    return A.Index < B.Index;
  });
  return All;
}

} // namespace bindcheck::cli
