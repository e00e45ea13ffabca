#include "tool/project/Descriptor.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

/// Overwrites the comments and trailing commas in \p Text with blanks.
static void makeStrict(std::string &Text) {
  size_t LastComma = std::string::npos;
  for (size_t At = 0; At < Text.size(); ++At) {
    const StringRef Rest = StringRef(Text).substr(At);
    if (Rest.starts_with("//") || Rest.starts_with("/*")) {
      const StringRef Closer = Rest[1] == '/' ? "\n" : "*/";
      const size_t Length =
          std::min(Rest.find(Closer, 2), Rest.size()) + Closer.size();
      std::replace_if(
          &Text[At], Text.data() + std::min(At + Length, Text.size()),
          [](char Letter) { return Letter != '\n'; }, ' ');
    }
    if (isSpace(Text[At]))
      continue;
    if ((Text[At] == '}' || Text[At] == ']') && LastComma != std::string::npos)
      Text[LastComma] = ' ';
    LastComma = Text[At] == ',' ? At : std::string::npos;
    if (Text[At] == '"')
      for (++At; At < Text.size() && Text[At] != '"';)
        At += Text[At] == '\\' ? 2 : 1;
  }
}

Expected<json::Object> readJsonObject(const Disk &Files, StringRef Path) {
  auto Refuse = [&](const Twine &Why) {
    return makeError("cannot read '" + Path + "': " + Why);
  };
  ErrorOr<std::string> Text = Files.readText(Path);
  if (!Text)
    return Refuse(Text.getError().message());
  makeStrict(*Text);
  Expected<json::Value> Value =
      json::parse(json::isUTF8(*Text) ? *Text : json::fixUTF8(*Text));
  if (!Value)
    return Refuse(toString(Value.takeError()));
  if (!Value->getAsObject())
    return Refuse("it is not a JSON object");
  return std::move(*Value->getAsObject());
}

std::vector<const json::Object *> objectsIn(const json::Object &Parent,
                                            StringRef Key) {
  std::vector<const json::Object *> Objects;
  if (const json::Array *List = Parent.getArray(Key))
    for (const json::Value &Item : *List)
      if (const json::Object *Object = Item.getAsObject())
        Objects.push_back(Object);
  return Objects;
}

std::vector<StringRef> stringsIn(const json::Object &Parent, StringRef Key) {
  std::vector<StringRef> Strings;
  if (const json::Array *List = Parent.getArray(Key))
    for (const json::Value &Item : *List)
      if (const std::optional<StringRef> Text = Item.getAsString())
        Strings.push_back(*Text);
  return Strings;
}

const json::Object *objectNamed(const json::Object &Parent, StringRef Key,
                                StringRef Name) {
  for (const json::Object *Object : objectsIn(Parent, Key))
    if (Object->getString("Name").value_or("").equals_insensitive(Name))
      return Object;
  return nullptr;
}

} // namespace bindcheck::tool
