"""The Voyage's challenges, with no screen: their files, their stars, their prizes and their solutions."""
