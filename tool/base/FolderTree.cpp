#include "tool/base/FolderTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

EntryKind kindOfType(sys::fs::file_type Type) {
  switch (Type) {
  case sys::fs::file_type::regular_file:
    return EntryKind::File;
  case sys::fs::file_type::directory_file:
    return EntryKind::Folder;
  case sys::fs::file_type::symlink_file:
  case sys::fs::file_type::type_unknown:
    return EntryKind::Nothing;
  default:
    return EntryKind::Other;
  }
}

bool isSeparator(char Letter) {
  return Letter == '/' || (Letter == '\\' && IsWindows);
}

/// What a folder's listing says of one name.
struct Lookup {
  /// The entry of just that name, unless it is a link.
  Folder::Entry *Entry = nullptr;
  /// No file system could open anything by that name.
  bool IsAbsent = false;
};

Lookup lookUp(Folder &Parent, StringRef Name) {
  const uint64_t NameHash = hashFileName(Name);
  auto Entry = partition_point(Parent.Entries, [&](const Folder::Entry &Other) {
    return Other.NameHash < NameHash;
  });
  const auto First = Entry;
  for (; Entry != Parent.Entries.end() && Entry->NameHash == NameHash; ++Entry)
    if (Entry->Name == Name && Entry->ListedKind != EntryKind::Nothing)
      return {&*Entry, false};
  // Accents can be written in several ways, and Windows has short names such
  // as PROGRA~1. Only the system knows which entry those mean.
  return {nullptr, Entry == First && Parent.IsListed && Name != "." &&
                       Name != ".." && isASCII(Name) && !Name.contains('~')};
}

} // namespace

// A run splits millions of paths, and llvm::sys::path sets up a table for each.
std::pair<StringRef, StringRef> splitFileName(StringRef Path) {
  size_t Start = Path.size();
  while (Start > 0 && !isSeparator(Path[Start - 1]))
    --Start;
  if (Start == 0)
    return {"", Path};
  // Near a root, the system's own rules count.
  const bool MayBeRoot =
      Start <= 3 || Start == Path.size() || isSeparator(Path[1]);
  if (MayBeRoot)
    return {sys::path::parent_path(Path), sys::path::filename(Path)};
  return {Path.take_front(Start - 1), Path.drop_front(Start)};
}

uint64_t hashFileName(StringRef Name) {
  SmallString<64> Lower(Name);
  for (char &Letter : Lower)
    Letter = toLower(Letter);
  return xxHash64(Lower.str());
}

std::string Folder::pathOf(StringRef Name) const {
  std::string Result = Path.str();
  if (Result.empty() || !isSeparator(Result.back()))
    Result += sys::path::get_separator();
  return Result += Name;
}

Folder *FolderTree::list(StringRef RealPath) {
  auto [Slot, IsNew] = ByPath.try_emplace(RealPath);
  if (!IsNew)
    return Slot->second;
  Folder &Listed = Folders.emplace_back();
  Listed.Path = Slot->first();
  Listed.Number = Folders.size() - 1;
  std::error_code Failure;
  for (vfs::directory_iterator
           Entry = Files.fileSystem()->dir_begin(RealPath, Failure),
           End;
       !Failure && Entry != End; Entry.increment(Failure)) {
    const StringRef Name = splitFileName(Entry->path()).second.copy(Names);
    Listed.Entries.push_back(
        {hashFileName(Name), Name, kindOfType(Entry->type())});
  }
  Listed.IsListed = !Failure;
  llvm::sort(Listed.Entries, [](const auto &A, const auto &B) {
    return std::tie(A.NameHash, A.Name) < std::tie(B.NameHash, B.Name);
  });
  return Slot->second = &Listed;
}

Folder *FolderTree::child(Folder &Parent, StringRef Name) {
  if (Name == ".")
    return &Parent;
  if (Name == "..")
    return isRoot(Parent.Path) ? &Parent
                               : list(sys::path::parent_path(Parent.Path));
  const auto [Entry, IsAbsent] = lookUp(Parent, Name);
  if (IsAbsent || (Entry && Entry->ListedKind != EntryKind::Folder))
    return nullptr;
  if (Entry && Entry->Inside)
    return Entry->Inside;
  const std::string Path = Parent.pathOf(Name);
  // Windows lists a junction or a link as a plain folder.
  if (Entry)
    return Entry->Inside = list(IsWindows ? Files.realPath(Path) : Path);
  return Files.isFolder(Path) ? list(Files.realPath(Path)) : nullptr;
}

Folder *FolderTree::find(Folder &Start, StringRef Path) {
  if (!Path.empty() && (isSeparator(Path.front()) || Path.contains(':')) &&
      sys::path::has_root_path(Path))
    return find(Path);
  Folder *Current = &Start;
  while (Current && !Path.empty()) {
    const StringRef Name = Path.take_until(isSeparator);
    if (!Name.empty())
      Current = child(*Current, Name);
    Path = Path.substr(Name.size() + 1);
  }
  return Current;
}

Folder *FolderTree::find(StringRef Path) {
  if (auto Known = ByPath.find(Path); Known != ByPath.end())
    return Known->second;
  Folder *Result = nullptr;
  if (isRoot(Path) || !sys::path::has_parent_path(Path))
    Result = Files.isFolder(Path) ? list(Files.realPath(Path)) : nullptr;
  else if (Folder *Parent = find(sys::path::parent_path(Path)))
    Result = child(*Parent, sys::path::filename(Path));
  return ByPath[Path] = Result;
}

EntryKind FolderTree::kindOf(Folder &Parent, StringRef Name) {
  const auto [Entry, IsAbsent] = lookUp(Parent, Name);
  if (Entry || IsAbsent)
    return Entry ? Entry->ListedKind : EntryKind::Nothing;
  const ErrorOr<vfs::Status> Status =
      Files.fileSystem()->status(Parent.pathOf(Name));
  return Status ? kindOfType(Status->getType()) : EntryKind::Nothing;
}

EntryKind FolderTree::kindOf(StringRef Path) {
  if (isRoot(Path))
    return find(Path) ? EntryKind::Folder : EntryKind::Nothing;
  const auto [Directory, Name] = splitFileName(Path);
  Folder *Parent = find(Directory);
  return Parent ? kindOf(*Parent, Name) : EntryKind::Nothing;
}

std::string FolderTree::realPath(StringRef Path) {
  const auto [Directory, Name] = splitFileName(Path);
  Folder *Parent = find(Directory);
  if (Parent && lookUp(*Parent, Name).Entry)
    return Parent->pathOf(Name);
  return Files.realPath(Path);
}

std::vector<StringRef> FolderTree::names(Folder *Parent, EntryKind Kind) {
  std::vector<StringRef> Result;
  if (!Parent)
    return Result;
  for (const Folder::Entry &Entry : Parent->Entries)
    if (Entry.ListedKind == Kind || (Entry.ListedKind == EntryKind::Nothing &&
                                     kindOf(*Parent, Entry.Name) == Kind))
      Result.push_back(Entry.Name);
  llvm::sort(Result);
  return Result;
}

} // namespace bindcheck::tool
