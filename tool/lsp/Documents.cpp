#include "tool/lsp/Documents.h"
#include "engine/BuildTools.h"
#include "tool/base/Uri.h"
#include "tool/project/Flags.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

void Documents::addFolder(StringRef Path) {
  while (!isRoot(Path) && sys::path::is_separator(Path.back()))
    Path = Path.drop_back();
  Folders.emplace_back(Files.realPath(Path), Path);
}

bool Documents::open(const DocumentId &Id) {
  const std::optional<std::string> Path = pathOfUri(Id.Uri);
  if (!Path || !(hasSourceExtension(*Path) || engine::isHeaderPath(*Path)))
    return false;
  close(Id.Uri);
  // The folder exists even if the file does not yet.
  const std::string RealPath =
      Files.realPath(joinPath(Files.realPath(sys::path::parent_path(*Path)),
                              sys::path::filename(*Path)));
  Open.push_front({Id.Uri, RealPath, Id.Text.value_or(""), Id.Version,
                   Files.isFile(RealPath)});
  return true;
}

bool Documents::change(const DocumentId &Id, ArrayRef<TextChange> Changes) {
  const auto File =
      find_if(Open, [&](const Document &Each) { return Each.Uri == Id.Uri; });
  if (File == Open.end())
    return false;
  for (const TextChange &Change : Changes) {
    const Lines Table(File->Text);
    const size_t Start = Change.Where ? Table.offsetOf(Change.Where->Start) : 0;
    const size_t End =
        Change.Where ? Table.offsetOf(Change.Where->End) : File->Text.size();
    File->Text.replace(Start, End - Start, Change.Text);
  }
  File->Version = Id.Version;
  Open.splice(Open.begin(), Open, File);
  return true;
}

bool Documents::close(StringRef Uri) {
  const size_t Count = Open.size();
  Open.remove_if([&](const Document &File) { return File.Uri == Uri; });
  return Open.size() < Count;
}

Document *Documents::find(StringRef Uri) {
  const auto File =
      find_if(Open, [&](const Document &Each) { return Each.Uri == Uri; });
  return File == Open.end() ? nullptr : &*File;
}

const Document *Documents::atPath(StringRef RealPath) const {
  const auto File = find_if(
      Open, [&](const Document &Each) { return Each.RealPath == RealPath; });
  return File == Open.end() ? nullptr : &*File;
}

std::string Documents::uriOf(StringRef RealPath) const {
  if (const Document *File = atPath(RealPath))
    return File->Uri;
  for (const auto &[Real, Spelled] : Folders)
    if (isWithin(Real, RealPath))
      return fileUri(Spelled + RealPath.substr(Real.size()).str());
  return fileUri(RealPath);
}

std::vector<EditedText> Documents::texts() const {
  std::vector<EditedText> Texts;
  for (const Document &File : Open)
    if (atPath(File.RealPath) == &File)
      Texts.push_back({File.RealPath, File.Text});
  return Texts;
}

} // namespace bindcheck::tool::lsp
