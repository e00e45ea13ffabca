#include "tool/lsp/Protocol.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

bool fromJSON(const json::Value &Value, Place &Result, json::Path Trail) {
  json::ObjectMapper Members(Value, Trail);
  uint64_t Line = 0, Character = 0;
  if (!Members || !Members.map("line", Line) ||
      !Members.map("character", Character))
    return false;
  Result = {static_cast<uint32_t>(std::min<uint64_t>(Line, UINT32_MAX)),
            static_cast<uint32_t>(std::min<uint64_t>(Character, INT32_MAX))};
  return true;
}

bool fromJSON(const json::Value &Value, Range &Result, json::Path Trail) {
  json::ObjectMapper Members(Value, Trail);
  if (!Members || !Members.map("start", Result.Start) ||
      !Members.map("end", Result.End))
    return false;
  if (Result.End < Result.Start) {
    Trail.report("the range ends before it starts");
    return false;
  }
  return true;
}

bool fromJSON(const json::Value &Value, DocumentId &Result, json::Path Trail) {
  json::ObjectMapper Members(Value, Trail);
  return Members && Members.map("uri", Result.Uri) &&
         Members.map("version", Result.Version) &&
         Members.map("text", Result.Text);
}

bool fromJSON(const json::Value &Value, TextChange &Result, json::Path Trail) {
  json::ObjectMapper Members(Value, Trail);
  return Members && Members.map("range", Result.Where) &&
         Members.map("text", Result.Text);
}

bool fromJSON(const json::Value &Value, DocumentParameters &Result,
              json::Path Trail) {
  json::ObjectMapper Members(Value, Trail);
  return Members && Members.map("textDocument", Result.Document) &&
         Members.map("contentChanges", Result.Changes) &&
         Members.map("position", Result.At) &&
         Members.map("range", Result.Where);
}

json::Value toJSON(Place At) {
  return json::Object{{"line", At.Line}, {"character", At.Character}};
}

json::Value toJSON(Range Where) {
  return json::Object{{"start", Where.Start}, {"end", Where.End}};
}

const json::Value &memberAt(const json::Value &Root, ArrayRef<StringRef> Keys) {
  static const json::Value Null(nullptr);
  const json::Value *Member = &Root;
  for (StringRef Key : Keys) {
    const json::Object *Members = Member->getAsObject();
    Member = Members ? Members->get(Key) : nullptr;
    if (!Member)
      return Null;
  }
  return *Member;
}

ArrayRef<json::Value> itemsAt(const json::Value &Root,
                              ArrayRef<StringRef> Keys) {
  const json::Array *Items = memberAt(Root, Keys).getAsArray();
  return Items ? ArrayRef(Items->data(), Items->size())
               : ArrayRef<json::Value>();
}

} // namespace bindcheck::tool::lsp
