#include "tool/lsp/Transport.h"
#include "base/Wording.h"
#include "tool/output/Output.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

constexpr uint64_t MaxMessageBytes = uint64_t(64) << 20;
constexpr size_t ChunkBytes = size_t(64) << 10;
constexpr int MaxDepth = 100;

/// LLVM's parser would run out of stack.
static bool nestsTooDeeply(StringRef Text) {
  int Depth = 0;
  bool IsInString = false;
  for (size_t At = 0; At < Text.size() && Depth <= MaxDepth; ++At) {
    const char Letter = Text[At];
    if (Letter == '\\')
      ++At;
    else if (Letter == '"')
      IsInString = !IsInString;
    else if (!IsInString)
      Depth +=
          (Letter == '[' || Letter == '{') - (Letter == ']' || Letter == '}');
  }
  return Depth > MaxDepth;
}

/// It may follow the body of a message whose own length was missing or wrong.
static std::optional<uint64_t> lengthIn(StringRef Headers) {
  constexpr StringLiteral Name = "content-length:";
  const size_t At = Headers.rfind_insensitive(Name);
  uint64_t Length = 0;
  if (At == StringRef::npos || Headers.substr(At + Name.size())
                                   .split('\n')
                                   .first.trim()
                                   .getAsInteger(10, Length))
    return std::nullopt;
  return Length;
}

bool MessageReader::readMore() {
  std::array<char, ChunkBytes> Chunk;
  const size_t Count = expectedToOptional(sys::fs::readNativeFile(
                                              sys::fs::getStdinHandle(), Chunk))
                           .value_or(0);
  Unread.append(Chunk.data(), Count);
  return Count > 0;
}

std::optional<std::string> MessageReader::readHeaders() {
  constexpr StringLiteral End = "\r\n\r\n";
  size_t Size = 0;
  while ((Size = Unread.find(End)) == std::string::npos) {
    // No headers are that long, so all but the last of it is garbage.
    if (Unread.size() > 2 * ChunkBytes)
      Unread.erase(0, Unread.size() - ChunkBytes);
    if (!readMore())
      return std::nullopt;
  }
  std::string Headers = Unread.substr(0, Size);
  Unread.erase(0, Size + End.size());
  return Headers;
}

bool MessageReader::skip(uint64_t Size) {
  while (Size > Unread.size()) {
    Size -= std::exchange(Unread, {}).size();
    if (!readMore())
      return false;
  }
  Unread.erase(0, Size);
  return true;
}

std::optional<Expected<json::Value>> MessageReader::read() {
  const std::optional<std::string> Headers = readHeaders();
  if (!Headers)
    return std::nullopt;
  const std::optional<uint64_t> Length = lengthIn(*Headers);
  if (!Length)
    return makeError("the message has no valid Content-Length");
  if (*Length > MaxMessageBytes) {
    if (!skip(*Length))
      return std::nullopt;
    return makeError("the message is larger than 64 MB");
  }
  while (Unread.size() < *Length)
    if (!readMore())
      return std::nullopt;
  const std::string Body = Unread.substr(0, *Length);
  skip(*Length);
  if (nestsTooDeeply(Body))
    return makeError("the message nests deeper than " + Twine(MaxDepth));
  return json::parse(Body);
}

void MessageWriter::write(json::Object Message) {
  Message["jsonrpc"] = "2.0";
  std::string Body;
  raw_string_ostream(Body) << json::Value(std::move(Message));
  OS << "Content-Length: " << Body.size() << "\r\n\r\n" << Body;
  OS.flush();
}

void MessageWriter::notify(StringRef Method, json::Value Parameters) {
  write(json::Object{{"method", Method}, {"params", std::move(Parameters)}});
}

int64_t MessageWriter::ask(StringRef Method, json::Value Parameters) {
  write(json::Object{{"id", ++QuestionCount},
                     {"method", Method},
                     {"params", std::move(Parameters)}});
  return QuestionCount;
}

void MessageWriter::reply(json::Value Id, json::Value Result) {
  write(json::Object{{"id", std::move(Id)}, {"result", std::move(Result)}});
}

void MessageWriter::refuse(json::Value Id, Refusal Code, const Twine &Why) {
  write(
      json::Object{{"id", std::move(Id)},
                   {"error", json::Object{{"code", static_cast<int>(Code)},
                                          {"message", validText(Why.str())}}}});
}

} // namespace bindcheck::tool::lsp
