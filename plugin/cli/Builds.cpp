#include "Builds.h"
#include "llvm/ADT/StringSet.h"
#include <numeric>

using namespace llvm;

namespace bindcheck::cli {
namespace {

/// Macros and their values.
using Settings = std::map<StringRef, StringRef>;

Settings settingsOf(const Unit &Compiled) {
  Settings Values;
  forEachPair(Compiled.Command->Definitions,
              [&](StringRef Option, StringRef Text) {
                auto [Name, Value] = Text.split('=');
                if (Option == "-U")
                  Values.erase(Name);
                else
                  Values[Name] = Name == Text ? "1" : Value;
              });
  return Values;
}

/// Whether some macro has a value in each, and they differ.
bool contradict(const Settings &A, const Settings &B) {
  return any_of(A, [&](const auto &Each) {
    auto Other = B.find(Each.first);
    return Other != B.end() && Other->second != Each.second;
  });
}

/// The macros that an #if tests, and that some file has several values of.
/// Others, such as a module's name, differ within one program.
StringSet<> findTellingMacros(ArrayRef<Unit> Units, const IncludeGraph &Graph) {
  DenseMap<uint32_t, StringRef> Varying;
  for (size_t Index = 1; Index < Units.size(); ++Index) {
    if (Units[Index].Path != Units[Index - 1].Path)
      continue;
    const Settings Other = settingsOf(Units[Index - 1]);
    for (const auto &[Name, Value] : settingsOf(Units[Index]))
      if (contradict({{Name, Value}}, Other))
        Varying[hashIdentifier(Name)] = Name;
  }
  StringSet<> Telling;
  for (const ScannedFile &File : Graph.files())
    for (uint32_t Tested : File.Text.Tested)
      if (auto Found = Varying.find(Tested); Found != Varying.end())
        Telling.insert(Found->second);
  return Telling;
}

struct Program {
  Settings Values;
  DenseMap<StringRef, size_t> UnitsByFile;

  bool tryToAdd(StringRef File, size_t Index, const Settings &Its) {
    if (contradict(Its, Values) || !UnitsByFile.try_emplace(File, Index).second)
      return false;
    Values.insert(Its.begin(), Its.end());
    return true;
  }
};

} // namespace

std::vector<std::vector<size_t>> splitIntoBuilds(ArrayRef<Unit> Units,
                                                 const IncludeGraph &Graph) {
  const StringSet<> Telling = findTellingMacros(Units, Graph);
  // Most units share their list of definitions.
  std::map<const void *, Settings> Known;
  auto TryToAdd = [&](Program &To, size_t Index) {
    const Unit &Added = Units[Index];
    auto [Entry, IsNew] = Known.try_emplace(Added.Command->Definitions.data());
    if (IsNew && !Telling.empty())
      for (const auto &Each : settingsOf(Added))
        if (Telling.contains(Each.first))
          Entry->second.insert(Each);
    return To.tryToAdd(Added.Path, Index, Entry->second);
  };

  // By their definitions, so that the sets of different files line up.
  std::vector<size_t> Order(Units.size());
  std::iota(Order.begin(), Order.end(), 0);
  stable_sort(Order, [&](size_t A, size_t B) {
    const Flags::List X = Units[A].Command->Definitions;
    const Flags::List Y = Units[B].Command->Definitions;
    return Units[A].Path != Units[B].Path
               ? A < B
               : std::lexicographical_compare(X.begin(), X.end(), Y.begin(),
                                              Y.end());
  });

  std::vector<Program> Programs;
  for (size_t Index : Order) {
    auto Takes = [&](Program &Each) { return TryToAdd(Each, Index); };
    if (none_of(Programs, Takes))
      Takes(Programs.emplace_back());
  }
  // A file with fewer sets of flags is in the other programs too, if it fits.
  std::vector<std::vector<size_t>> Builds;
  for (Program &Each : Programs) {
    for (size_t Index : reverse(Order))
      TryToAdd(Each, Index);
    append_range(Builds.emplace_back(), make_second_range(Each.UnitsByFile));
    llvm::sort(Builds.back());
  }
  return Builds;
}

void SharedFixes::addBuild(const Facts &Known, ArrayRef<Finding> Findings) {
  Build &Added = Builds.emplace_back();
  auto AddRange = [&](Location Begin, Location End) {
    Added.Read[Known.position(Begin)] = Known.position(End);
  };
  for (const Wrapper &Each : Known.Wrappers)
    AddRange(Each.Begin, Each.End);
  for (const WrapperBind &Each : Known.WrapperBinds)
    AddRange(Each.Begin, Each.End);
  for (const Callback &Each : Known.Callbacks)
    AddRange(Each.Function.At, Each.LambdaAt);
  for (const Bind &Each : Known.Binds) {
    if (!Each.Text)
      continue;
    const LiteralPieces Pieces = Known.Source->pieces(Each.Text);
    for (auto [Piece, Next] : zip(Pieces, drop_begin(Pieces)))
      if (Piece.IsVerbatim && !(Piece.IsArgument && Each.When.Run->Macro))
        Added.Read[Piece.At] = Piece.At + (Next.Begin - Piece.Begin);
  }
  for (const Finding &Each : Findings)
    for (const Edit &Change : Each.Fix)
      Added.Proposed.emplace(Change.At, Change.Replacement);
}

bool SharedFixes::Build::disputes(const Edit &Change) const {
  auto After = Read.upper_bound(Change.At);
  return After != Read.begin() && !(std::prev(After)->second < Change.At) &&
         Proposed.count({Change.At, Change.Replacement}) == 0;
}

void SharedFixes::dropDisputed(MutableArrayRef<Finding> Findings) const {
  auto IsDisputed = [&](const Edit &Change) {
    return any_of(Builds,
                  [&](const Build &Each) { return Each.disputes(Change); });
  };
  for (Finding &Each : Findings)
    if (any_of(Each.Fix, IsDisputed))
      Each.Fix.clear();
}

} // namespace bindcheck::cli
