#include "support/Baseline.h"
#include "base/Wording.h"
#include "script/Declaration.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck {
namespace {

constexpr StringLiteral HeaderPrefix = "# bindcheck baseline, version ";
constexpr unsigned CurrentVersion = 1;

/// A field holds no tab or line end, and no editor trims it.
std::string escapeField(StringRef Text) {
  std::string Field;
  for (size_t At = 0; At < Text.size(); ++At) {
    const char Byte = Text[At];
    const bool IsAtEdge = At == 0 || At + 1 == Text.size();
    if (Byte == '%' || static_cast<unsigned char>(Byte) < ' ' ||
        (IsAtEdge && (Byte == ' ' || Byte == '#')))
      Field += "%" + toHex(Text.substr(At, 1));
    else
      Field += Byte;
  }
  return Field;
}

bool unescapeField(StringRef Field, std::string &Text) {
  for (; !Field.empty(); Field = Field.drop_front()) {
    if (Field.front() != '%') {
      Text += Field.front();
      continue;
    }
    if (Field.size() < 3 || !isHexDigit(Field[1]) || !isHexDigit(Field[2]))
      return false;
    Text += static_cast<char>(hexFromNibbles(Field[1], Field[2]));
    Field = Field.drop_front(2);
  }
  return !Text.empty();
}

/// Takes the first line off \p Text.
std::optional<unsigned> takeVersion(StringRef &Text) {
  Text.consume_front("\xEF\xBB\xBF");
  StringRef Header;
  std::tie(Header, Text) = Text.split('\n');
  unsigned Version = 0;
  if (!Header.consume_front(HeaderPrefix) ||
      Header.trim().getAsInteger(10, Version) || Version == 0)
    return std::nullopt;
  return Version;
}

} // namespace

/// Equal for an entry's path and for that of any file that it can be about.
static std::string fileKeyOf(StringRef Path) {
  return sys::path::filename(Path).lower();
}

bool hasBaselineHeader(StringRef Text) {
  return takeVersion(Text) == CurrentVersion;
}

Expected<BaselineEntries> parseBaseline(StringRef Text, StringRef Name,
                                        OnDamage Policy) {
  const std::optional<unsigned> Version = takeVersion(Text);
  if (!Version)
    return makeError("the baseline '" + Name +
                     "' is damaged, or is no baseline: it must be UTF-8 and "
                     "start with '" +
                     HeaderPrefix + Twine(CurrentVersion) + "'");
  if (*Version > CurrentVersion)
    return makeError(
        "the baseline '" + Name + "' has version " + Twine(*Version) +
        ", which a newer bindcheck wrote; this one reads version " +
        Twine(CurrentVersion) + ", so upgrade it");

  BaselineEntries Entries;
  unsigned LineNumber = 1;
  for (StringRef Line : split(Text, '\n')) {
    ++LineNumber;
    Line = Line.trim();
    if (Line.empty() || Line.front() == '#')
      continue;
    SmallVector<StringRef, 3> Fields;
    Line.split(Fields, '\t');
    BaselineEntry Entry;
    if (Fields.size() == 3 && unescapeField(Fields[0], Entry.Path) &&
        unescapeField(Fields[1], Entry.Check) &&
        unescapeField(Fields[2], Entry.Subject) &&
        Fields[1].starts_with("bindcheck-"))
      Entries.insert(std::move(Entry));
    else if (Policy == OnDamage::Refuse)
      return makeError(
          "the baseline '" + Name + "' is damaged at line " +
          Twine(LineNumber) + ": " + quote(Line) +
          " is not a path, a check and a subject with tabs between "
          "them; mend the line, or write the baseline again");
  }
  return Entries;
}

std::string formatBaseline(const BaselineEntries &Entries) {
  std::vector<std::string> Lines;
  Lines.reserve(Entries.size());
  for (const BaselineEntry &Entry : Entries)
    Lines.push_back(escapeField(Entry.Path) + "\t" + escapeField(Entry.Check) +
                    "\t" + escapeField(Entry.Subject) + "\n");
  llvm::sort(Lines);
  return (HeaderPrefix + Twine(CurrentVersion) + "\n" + join(Lines, "")).str();
}

Expected<Baseline> Baseline::load(vfs::FileSystem &Files, StringRef Path,
                                  OnDamage Policy) {
  auto Bytes = Files.getBufferForFile(Path);
  if (!Bytes)
    return makeError("cannot read the baseline '" + Path +
                     "': " + Bytes.getError().message());
  Baseline Result;
  if (Error Failure = parseBaseline((*Bytes)->getBuffer(), Path, Policy)
                          .moveInto(Result.Entries))
    return Failure;
  Result.Files = &Files;
  if (SmallString<256> RealPath; !Files.getRealPath(Path, RealPath))
    Result.Directory =
        sys::path::convert_to_slash(sys::path::parent_path(RealPath));
  for (const BaselineEntry &Entry : Result.Entries) {
    Result.Index.insert(
        {{fileKeyOf(Entry.Path), Entry.Check, Entry.Subject}, &Entry});
    if (script::hasGap(Entry.Subject))
      Result.EntriesWithGaps.emplace(fileKeyOf(Entry.Path), &Entry);
  }
  return Result;
}

void Baseline::setProject(StringRef Directory) {
  Project = sys::path::convert_to_slash(Directory);
}

// Where the project lies is not stored, and the plugin does not know it. So an
// entry is about the file whose path ends in the entry's. Case does not count,
// since a baseline travels between systems.
bool Baseline::isAbout(const BaselineEntry &Entry, StringRef RealPath) const {
  const std::string Path = sys::path::convert_to_slash(RealPath);
  const std::string Tail = "/" + Entry.Path;
  if (!StringRef(Path).take_back(Tail.size()).equals_insensitive(Tail))
    return false;
  // The entry `Source/A.cpp` is not about `Plugins/P/Source/A.cpp` if the
  // project or another folder above could have a `Source/A.cpp` of its own.
  StringRef Root = StringRef(Path).drop_back(Tail.size());
  auto Holds = [](StringRef Folder, const std::string &Other) {
    return StringRef(Other + "/").starts_with((Folder + "/").str());
  };
  if (Holds(Root, Directory))
    return true;
  // The engine's entries start above it, wherever it lies.
  if (!Project.empty() && Root != Project && Holds(Project, Root.str()) &&
      !StringRef(Entry.Path).starts_with("Engine/"))
    return false;
  while (Root.contains('/') && !Holds(Root, Directory)) {
    Root = Root.rsplit('/').first;
    if (Files->exists(Root + Tail))
      return false;
  }
  return true;
}

const BaselineEntry *Baseline::find(Position At, CheckId Check,
                                    StringRef Subject) const {
  const BaselineEntry *Best = nullptr;
  for (const BaselineEntry *Entry :
       make_second_range(make_range(Index.equal_range(
           {fileKeyOf(At.path()), checkInfo(Check).Name, Subject}))))
    if ((!Best || Entry->Path.size() > Best->Path.size()) &&
        isAbout(*Entry, At.path()))
      Best = Entry;
  return Best;
}

/// Whether \p Text is \p Pattern, with any text for each script::Gap. The
/// number of a token depends on that text, and so does not count.
static bool fillsGaps(StringRef Pattern, StringRef Text) {
  auto DropNumber = [](StringRef Subject) {
    return Subject.take_front(Subject.rfind(": token "));
  };
  SmallVector<StringRef> Parts;
  DropNumber(Pattern).split(Parts, script::Gap);
  Text = DropNumber(Text);
  if (!Text.consume_front(Parts.front().rtrim()) ||
      !Text.consume_back(Parts.back().ltrim()))
    return false;
  for (StringRef Part : ArrayRef(Parts).drop_front().drop_back()) {
    const size_t At = Text.find(Part.trim());
    if (At == StringRef::npos)
      return false;
    Text = Text.drop_front(At + Part.trim().size());
  }
  return true;
}

/// An entry may have been written when the bind's class, or a part of its
/// string, was not known. It still counts once they are, unless it is \p Taken
/// by a finding that is still as vague.
const BaselineEntry *
Baseline::findVaguer(Position At, const Occurrence &Use,
                     const DenseSet<const BaselineEntry *> &Taken) const {
  const StringRef WithoutClass = StringRef(Use.Subject).split(": ").second;
  if (const BaselineEntry *Entry = find(At, Use.Check, WithoutClass);
      Entry && !Taken.contains(Entry))
    return Entry;
  for (const BaselineEntry *Entry : make_second_range(
           make_range(EntriesWithGaps.equal_range(fileKeyOf(At.path())))))
    if (Entry->Check == checkInfo(Use.Check).Name && !Taken.contains(Entry) &&
        (fillsGaps(Entry->Subject, Use.Subject) ||
         fillsGaps(Entry->Subject, WithoutClass)) &&
        isAbout(*Entry, At.path()))
      return Entry;
  return nullptr;
}

Baseline::Matches Baseline::match(ArrayRef<const Finding *> Findings) const {
  DenseSet<const BaselineEntry *> Exact;
  for (const Finding *Found : Findings) {
    Exact.insert(find(Found->At, Found->Check, Found->Subject));
    for (const Occurrence &Use : Found->OtherUses)
      Exact.insert(find(Found->At, Use.Check, Use.Subject));
  }
  Matches Result;
  for (const Finding *Found : Findings) {
    auto HasEntry = [&](const Occurrence &Use) {
      const BaselineEntry *Entry = find(Found->At, Use.Check, Use.Subject);
      if (!Entry)
        Entry = findVaguer(Found->At, Use, Exact);
      if (Entry)
        Result.Occurring.insert(Entry);
      return Entry != nullptr;
    };
    bool HasAllEntries = HasEntry({Found->Check, Found->Subject});
    for (const Occurrence &Use : Found->OtherUses)
      HasAllEntries &= HasEntry(Use);
    // What was past a limit has not been checked, which nobody can accept.
    if (HasAllEntries && !Found->IsPastLimit)
      Result.Accepted.insert(Found);
  }
  // An entry stands for one finding only, so a third copy of a bind shows.
  for (const Finding *Found : Findings)
    if (Found->Duplicate.At && !Result.Accepted.contains(Found))
      if (const BaselineEntry *Entry =
              find(Found->Duplicate.At, Found->Check, Found->Duplicate.Subject);
          Entry && Result.Occurring.insert(Entry).second)
        Result.Accepted.insert(Found);
  return Result;
}

void Baseline::hide(std::vector<Finding> &Findings,
                    std::vector<HiddenFinding> &Hidden) const {
  const Matches Known =
      match(to_vector(make_pointer_range(std::as_const(Findings))));
  std::vector<Finding> New;
  for (Finding &Found : Findings) {
    if (Known.Accepted.contains(&Found))
      Hidden.push_back({std::move(Found), HiddenBecause::InBaseline});
    else
      New.push_back(std::move(Found));
  }
  Findings = std::move(New);
}

} // namespace bindcheck
