#include "core/save/play_id.h"

#include "core/base/chance.h"

namespace tippstube {

using Stage = Headway::Stage;

void PlayId::Ended::describe(Archive& archive, const char* key) {
  bool is_so = true;
  archive.flag(key, is_so);
  archive.require(key, [&] { return is_so && id.size() == short_id(0).size(); });
}

void PlayId::share(const Headway& own, const std::string& fresh_id) {
  if (id_.empty() && own.stage != Stage::none) id_ = fresh_id;
  if (own.stage == Stage::over) ended_.put({id_});
}

void PlayId::end(const Headway& own) {
  if (!id_.empty() && own.stage >= Stage::under_way) ended_.put({id_});
  id_.clear();
}

void PlayId::adopt_earlier(const Headway& own, const std::string& beginning) {
  id_.clear();
  if (own.stage < Stage::under_way) return;
  const std::string id = short_id(hash_text(beginning));
  // An older one may have begun alike.
  if (own.is_under_way()) ended_.erase(id);
  share(own, id);
}

PlayId::Pick PlayId::pick(const Headway& own, const PlayId& other, const Headway& others) const {
  if (!id_.empty() && id_ == other.id_)
    return std::tie(others.stage, others.steps) > std::tie(own.stage, own.steps) ? Pick::other : Pick::own;
  const bool is_news = !has_ended(other.id_);
  if (own.stage != Stage::over && other.has_ended(id_))
    return is_news || others.stage == Stage::over ? Pick::other : Pick::neither;
  if (own.is_under_way() || !is_news) return Pick::own;
  return others.is_under_way() || (own.stage == Stage::none && others.stage == Stage::over) ? Pick::other
                                                                                            : Pick::own;
}

PlayId::Pick PlayId::merge(const Headway& own, const PlayId& other, const Headway& others) {
  const Pick picked = pick(own, other, others);
  if (picked != Pick::own) {
    if (own.stage == Stage::over) end(own);
    id_ = picked == Pick::other ? other.id_ : "";
  }
  ended_.merge(other.ended_);
  return picked;
}

bool PlayId::is_lost(const Headway& own, const PlayId& later, const Headway& laters) const {
  return own.is_under_way() && !later.has_ended(id_) &&
         !(later.id_ == id_ && (laters.stage == Stage::over || own.leads_to(laters)));
}

void PlayId::describe(Archive& archive, const char* id_key, const char* ended_key) {
  archive.text(id_key, id_);
  archive.require(id_key, [&] {
    return id_.empty() || (id_.size() == short_id(0).size() && Archive::is_record_id(id_));
  });
  ended_.describe(archive, ended_key);
}

}  // namespace tippstube
