#include "tool/select/Preambles.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

bool isCpp(const Unit &Source) {
  const StringRef Language = Source.Command->Language;
  return Language.empty() ? hasCppExtension(Source.Path) : Language == "c++";
}

void planPchs(ArrayRef<Unit> Units, Plan &Result) {
  std::map<std::tuple<const Flags *, StringRef, Options::WrapperNames>, size_t>
      Indices;
  for (PlannedParse &Parse : Result.Parses) {
    const Unit &Source = Units[Parse.UnitIndex];
    const PrecompiledHeader *Pch = Source.Pch;
    if (!Pch || Pch->Header.empty() || !isCpp(Source))
      continue;
    auto [Entry, IsNew] = Indices.try_emplace(
        {Pch->Command, Pch->Header, Source.Opts->wrapperNames()},
        Result.Preambles.size());
    if (IsNew)
      Result.Preambles.push_back({Pch->Command, Source.Opts,
                                  Pch->ForcedIncludes, "",
                                  Pch->Command->Directory.str(), Pch->Header});
    Parse.PreambleIndex = Entry->second;
  }
}

/// The headers that a source includes before anything else, written so that
/// they mean the same from any folder.
std::vector<std::string> leadingIncludes(StringRef Path, FolderTree &Tree,
                                         FileDigests<Outline> &Outlines) {
  std::vector<std::string> Headers;
  if (Tree.kindOf(Path) != EntryKind::File)
    return Headers;
  const ErrorOr<const Outline &> Text = Outlines.of(Tree.realPath(Path));
  if (!Text)
    return Headers;
  for (const Outline::Include &Include :
       ArrayRef(Text->Includes).take_front(Text->LeadingIncludeCount)) {
    const StringRef Name = Include.Name;
    // Such a file is meant to be read at just this place.
    if (hasSourceExtension(Name))
      break;
    const std::string Beside = joinPath(sys::path::parent_path(Path), Name);
    const bool IsBeside =
        Include.IsQuoted && Tree.kindOf(Beside) == EntryKind::File;
    Headers.push_back(IsBeside ? '"' + Beside + '"' : Include.spelling());
  }
  return Headers;
}

bool startsWithMember(const Unit &Unity, FileDigests<Outline> &Outlines) {
  const ErrorOr<const Outline &> Text = Outlines.of(Unity.Path);
  return Text && Text->LeadingIncludeCount > 0 &&
         Text->Includes.front().IsQuoted;
}

void planLeadingIncludes(ArrayRef<Unit> Units, FolderTree &Tree,
                         Toolchains &Compilers, FileDigests<Outline> &Outlines,
                         Plan &Result) {
  struct Group {
    std::vector<PlannedParse *> Parses;
    std::vector<std::string> CommonHeaders;
  };
  // The flags, the folder where that matters, and the first header.
  using Key = std::tuple<const Flags *, Options::WrapperNames, std::string,
                         std::string>;
  MapVector<Key, Group, std::map<Key, unsigned>> Groups;
  for (PlannedParse &Parse : Result.Parses) {
    const Unit &Source = Units[Parse.UnitIndex];
    if (Source.Pch || !isCpp(Source))
      continue;
    // A unity file starts as its first member does, unless it has something of
    // its own before that, such as a #define.
    if (!Source.Members.empty() && !startsWithMember(Source, Outlines))
      continue;
    const StringRef First = Source.sources().front();
    std::vector<std::string> Headers = leadingIncludes(First, Tree, Outlines);
    if (Headers.empty())
      continue;
    // The preamble's text must not find headers beside itself that the source
    // would not, so it lies in a folder that does not exist.
    const std::string Directory =
        Compilers.of(*Source.Command).SearchesIncluders
            ? sys::path::parent_path(First).str()
            : joinPath(Source.Command->Directory, "bindcheck-preamble");
    Group &Alike = Groups[{Source.Command, Source.Opts->wrapperNames(),
                           Directory, Headers.front()}];
    std::vector<std::string> &Common = Alike.CommonHeaders;
    if (Alike.Parses.empty())
      Common = std::move(Headers);
    else
      Common.erase(std::mismatch(Common.begin(), Common.end(), Headers.begin(),
                                 Headers.end())
                       .first,
                   Common.end());
    Alike.Parses.push_back(&Parse);
  }

  for (const auto &[Identity, Alike] : Groups) {
    if (Alike.Parses.size() < 2)
      continue;
    const Unit &Source = Units[Alike.Parses.front()->UnitIndex];
    Preamble &Shared = Result.Preambles.emplace_back();
    Shared.Command = Source.Command;
    Shared.Opts = Source.Opts;
    Shared.ForcedIncludes.assign(Source.Command->ForcedIncludes.begin(),
                                 Source.Command->ForcedIncludes.end());
    for (const std::string &Header : Alike.CommonHeaders)
      Shared.Text += "#include " + Header + "\n";
    Shared.Directory = std::get<2>(Identity);
    Shared.Name =
        StringRef(Alike.CommonHeaders.back()).drop_front().drop_back().str();
    for (PlannedParse *Parse : Alike.Parses)
      Parse->PreambleIndex = Result.Preambles.size() - 1;
  }
}

} // namespace

void planPreambles(ArrayRef<Unit> Units, FolderTree &Tree,
                   Toolchains &Compilers, FileDigests<Outline> &Outlines,
                   bool SharesLeadingIncludes, Plan &Result) {
  planPchs(Units, Result);
  if (SharesLeadingIncludes)
    planLeadingIncludes(Units, Tree, Compilers, Outlines, Result);
}

} // namespace bindcheck::tool
