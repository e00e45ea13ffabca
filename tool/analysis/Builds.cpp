#include "tool/analysis/Builds.h"
#include "tool/project/Outline.h"
#include "llvm/ADT/StringSet.h"
#include <numeric>

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Macros and their values.
using Settings = std::map<StringRef, StringRef>;

Settings settingsOf(const Unit &Source) {
  Settings Values;
  forEachPair(Source.Command->Definitions,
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
  return any_of(A, [&](const auto &Setting) {
    auto Other = B.find(Setting.first);
    return Other != B.end() && Other->second != Setting.second;
  });
}

/// The macros that an #if tests, and that some file has several values of.
/// Others, such as a module's name, differ within one program.
StringSet<> findTellingMacros(ArrayRef<Unit> Units,
                              const DenseSet<uint32_t> &TestedMacros) {
  StringSet<> Telling;
  for (size_t Index = 1; Index < Units.size(); ++Index) {
    if (Units[Index].Path != Units[Index - 1].Path)
      continue;
    const Settings Other = settingsOf(Units[Index - 1]);
    for (const auto &[Name, Value] : settingsOf(Units[Index]))
      if (contradict({{Name, Value}}, Other) &&
          TestedMacros.contains(hashMacroName(Name)))
        Telling.insert(Name);
  }
  return Telling;
}

struct Program {
  Settings Values;
  DenseMap<StringRef, size_t> UnitsByFile;

  bool tryToAdd(StringRef File, size_t Index, const Settings &OwnValues) {
    if (contradict(OwnValues, Values) ||
        !UnitsByFile.try_emplace(File, Index).second)
      return false;
    Values.insert(OwnValues.begin(), OwnValues.end());
    return true;
  }
};

} // namespace

std::vector<std::vector<size_t>>
splitIntoBuilds(ArrayRef<Unit> Units, const DenseSet<uint32_t> &TestedMacros) {
  const StringSet<> Telling = findTellingMacros(Units, TestedMacros);
  // Most units share their list of definitions.
  std::map<const void *, Settings> SettingsByList;
  auto TryToAdd = [&](Program &To, size_t Index) {
    const Unit &Added = Units[Index];
    auto [Entry, IsNew] =
        SettingsByList.try_emplace(Added.Command->Definitions.data());
    if (IsNew && !Telling.empty())
      for (const auto &Setting : settingsOf(Added))
        if (Telling.contains(Setting.first))
          Entry->second.insert(Setting);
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
    auto Takes = [&](Program &Candidate) { return TryToAdd(Candidate, Index); };
    if (none_of(Programs, Takes))
      Takes(Programs.emplace_back());
  }
  // A file with fewer sets of flags is in the other programs too, if it fits.
  std::vector<std::vector<size_t>> Builds;
  for (Program &Candidate : Programs) {
    for (size_t Index : reverse(Order))
      TryToAdd(Candidate, Index);
    append_range(Builds.emplace_back(),
                 make_second_range(Candidate.UnitsByFile));
    llvm::sort(Builds.back());
  }
  return Builds;
}

} // namespace bindcheck::tool
