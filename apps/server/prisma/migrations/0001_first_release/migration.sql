-- CreateTable
CREATE TABLE "deal" (
    "id" TEXT NOT NULL,
    "level" TEXT,
    "rules" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "perfect" INTEGER NOT NULL,
    "number" BIGINT,
    "claimedAt" TIMESTAMP(3),

    CONSTRAINT "deal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempt" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "dealId" TEXT NOT NULL,
    "contest" TEXT NOT NULL,
    "contestId" TEXT NOT NULL,
    "goal" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "line" TEXT NOT NULL,
    "seen" INTEGER NOT NULL,
    "cardsLeft" INTEGER NOT NULL,
    "bestScore" INTEGER NOT NULL,
    "bestLine" TEXT NOT NULL,
    "bestMs" INTEGER NOT NULL,
    "clean" BOOLEAN NOT NULL,
    "cleanScore" INTEGER NOT NULL,
    "cleanLine" TEXT NOT NULL,
    "cleanMs" INTEGER NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,
    "finalAt" TIMESTAMP(3),
    "opensAt" TIMESTAMP(3) NOT NULL,
    "superseded" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "helpedAt" INTEGER,
    "inForks" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "attempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "batch" (
    "attemptId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "actions" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "batch_pkey" PRIMARY KEY ("attemptId","seq")
);

-- CreateTable
CREATE TABLE "user" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "username" TEXT,
    "displayUsername" TEXT,
    "recoveryHash" TEXT,
    "isAnonymous" BOOLEAN DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "user_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "session" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "account" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "scope" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "standing" (
    "board" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "holes" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "timeMs" INTEGER NOT NULL,
    "attemptId" TEXT,

    CONSTRAINT "standing_pkey" PRIMARY KEY ("playerId","board")
);

-- CreateTable
CREATE TABLE "tally" (
    "board" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "tally_pkey" PRIMARY KEY ("board","rank")
);

-- CreateTable
CREATE TABLE "round" (
    "day" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,
    "settledAt" TIMESTAMP(3),

    CONSTRAINT "round_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "hole" (
    "id" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "dealId" TEXT NOT NULL,

    CONSTRAINT "hole_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "entry" (
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "hole" INTEGER NOT NULL,
    "attemptId" TEXT NOT NULL,
    "perfect" INTEGER NOT NULL,
    "score" INTEGER,
    "timeMs" INTEGER,
    "cleanScore" INTEGER,
    "cleanMs" INTEGER,

    CONSTRAINT "entry_pkey" PRIMARY KEY ("playerId","day","hole")
);

-- CreateTable
CREATE TABLE "player" (
    "id" TEXT NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "bot" BOOLEAN NOT NULL DEFAULT false,
    "hiddenName" TEXT,
    "mergedInto" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "handover" (
    "playerId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "statistics" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "handover_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "way" (
    "holeId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "move" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "players" INTEGER NOT NULL,

    CONSTRAINT "way_pkey" PRIMARY KEY ("holeId","position","move")
);

-- CreateTable
CREATE TABLE "room" (
    "id" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "name" TEXT,
    "ownerId" TEXT NOT NULL,
    "hostId" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "capSeconds" INTEGER NOT NULL,
    "format" TEXT NOT NULL DEFAULT 'sprint',
    "matchLength" INTEGER NOT NULL DEFAULT 1,
    "casual" BOOLEAN NOT NULL DEFAULT false,
    "dueAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "room_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "former_code" (
    "code" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,

    CONSTRAINT "former_code_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "member" (
    "roomId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "strength" TEXT,
    "arrival" SERIAL NOT NULL,
    "ready" BOOLEAN NOT NULL DEFAULT false,
    "stance" TEXT NOT NULL DEFAULT 'racing',
    "joinedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "seenAt" TIMESTAMP(3) NOT NULL,
    "watching" BOOLEAN NOT NULL DEFAULT false,
    "leftAt" TIMESTAMP(3),

    CONSTRAINT "member_pkey" PRIMARY KEY ("roomId","playerId")
);

-- CreateTable
CREATE TABLE "removal" (
    "roomId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "until" TIMESTAMP(3),

    CONSTRAINT "removal_pkey" PRIMARY KEY ("roomId","playerId")
);

-- CreateTable
CREATE TABLE "race" (
    "id" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "evening" INTEGER NOT NULL DEFAULT 1,
    "leg" INTEGER NOT NULL DEFAULT 1,
    "matchLength" INTEGER NOT NULL DEFAULT 1,
    "format" TEXT NOT NULL DEFAULT 'sprint',
    "dealId" TEXT NOT NULL,
    "capSeconds" INTEGER NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),
    "settledAt" TIMESTAMP(3),

    CONSTRAINT "race_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "seat" (
    "attemptId" TEXT NOT NULL,
    "raceId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "lane" INTEGER NOT NULL,
    "place" INTEGER,

    CONSTRAINT "seat_pkey" PRIMARY KEY ("attemptId")
);

-- CreateTable
CREATE TABLE "bot_turn" (
    "attemptId" TEXT NOT NULL,
    "strength" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "plan" TEXT NOT NULL DEFAULT '',
    "seq" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "bot_turn_pkey" PRIMARY KEY ("attemptId")
);

-- CreateTable
CREATE TABLE "challenge" (
    "id" TEXT NOT NULL,
    "makerId" TEXT NOT NULL,
    "dealId" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "capSeconds" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "challenge_post" (
    "roomId" TEXT NOT NULL,
    "challengeId" TEXT NOT NULL,

    CONSTRAINT "challenge_post_pkey" PRIMARY KEY ("roomId","challengeId")
);

-- CreateIndex
CREATE INDEX "deal_level_claimedAt_idx" ON "deal"("level", "claimedAt");

-- CreateIndex
CREATE INDEX "attempt_playerId_startedAt_idx" ON "attempt"("playerId", "startedAt");

-- CreateIndex
CREATE INDEX "attempt_contestId_playerId_idx" ON "attempt"("contestId", "playerId");

-- CreateIndex
CREATE INDEX "attempt_dealId_idx" ON "attempt"("dealId");

-- CreateIndex
CREATE INDEX "attempt_finalAt_idx" ON "attempt"("finalAt");

-- CreateIndex
CREATE INDEX "attempt_contest_inForks_finalAt_idx" ON "attempt"("contest", "inForks", "finalAt");

-- CreateIndex
CREATE UNIQUE INDEX "user_email_key" ON "user"("email");

-- CreateIndex
CREATE UNIQUE INDEX "user_username_key" ON "user"("username");

-- CreateIndex
CREATE UNIQUE INDEX "session_token_key" ON "session"("token");

-- CreateIndex
CREATE INDEX "session_userId_idx" ON "session"("userId");

-- CreateIndex
CREATE INDEX "account_userId_idx" ON "account"("userId");

-- CreateIndex
CREATE INDEX "verification_identifier_idx" ON "verification"("identifier");

-- CreateIndex
CREATE INDEX "standing_board_rank_timeMs_playerId_idx" ON "standing"("board", "rank", "timeMs", "playerId");

-- CreateIndex
CREATE INDEX "round_settledAt_closesAt_idx" ON "round"("settledAt", "closesAt");

-- CreateIndex
CREATE UNIQUE INDEX "hole_dealId_key" ON "hole"("dealId");

-- CreateIndex
CREATE UNIQUE INDEX "hole_day_number_key" ON "hole"("day", "number");

-- CreateIndex
CREATE UNIQUE INDEX "entry_attemptId_key" ON "entry"("attemptId");

-- CreateIndex
CREATE UNIQUE INDEX "player_userId_key" ON "player"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "handover_code_key" ON "handover"("code");

-- CreateIndex
CREATE INDEX "way_holeId_players_position_idx" ON "way"("holeId", "players", "position");

-- CreateIndex
CREATE UNIQUE INDEX "room_code_key" ON "room"("code");

-- CreateIndex
CREATE INDEX "room_ownerId_idx" ON "room"("ownerId");

-- CreateIndex
CREATE INDEX "room_dueAt_idx" ON "room"("dueAt");

-- CreateIndex
CREATE INDEX "member_playerId_idx" ON "member"("playerId");

-- CreateIndex
CREATE INDEX "removal_playerId_idx" ON "removal"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "race_dealId_key" ON "race"("dealId");

-- CreateIndex
CREATE INDEX "race_dueAt_idx" ON "race"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "race_roomId_number_key" ON "race"("roomId", "number");

-- CreateIndex
CREATE INDEX "seat_raceId_idx" ON "seat"("raceId");

-- CreateIndex
CREATE INDEX "seat_playerId_idx" ON "seat"("playerId");

-- CreateIndex
CREATE INDEX "bot_turn_dueAt_idx" ON "bot_turn"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "challenge_dealId_key" ON "challenge"("dealId");

-- CreateIndex
CREATE INDEX "challenge_makerId_idx" ON "challenge"("makerId");

-- AddForeignKey
ALTER TABLE "attempt" ADD CONSTRAINT "attempt_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempt" ADD CONSTRAINT "attempt_dealId_fkey" FOREIGN KEY ("dealId") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "batch" ADD CONSTRAINT "batch_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "session" ADD CONSTRAINT "session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "user"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "account" ADD CONSTRAINT "account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "user"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "standing" ADD CONSTRAINT "standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "hole" ADD CONSTRAINT "hole_day_fkey" FOREIGN KEY ("day") REFERENCES "round"("day") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "hole" ADD CONSTRAINT "hole_dealId_fkey" FOREIGN KEY ("dealId") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entry" ADD CONSTRAINT "entry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entry" ADD CONSTRAINT "entry_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "player" ADD CONSTRAINT "player_userId_fkey" FOREIGN KEY ("userId") REFERENCES "user"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "handover" ADD CONSTRAINT "handover_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room" ADD CONSTRAINT "room_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room" ADD CONSTRAINT "room_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "former_code" ADD CONSTRAINT "former_code_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "member" ADD CONSTRAINT "member_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "member" ADD CONSTRAINT "member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removal" ADD CONSTRAINT "removal_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "race" ADD CONSTRAINT "race_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "race" ADD CONSTRAINT "race_dealId_fkey" FOREIGN KEY ("dealId") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seat" ADD CONSTRAINT "seat_raceId_fkey" FOREIGN KEY ("raceId") REFERENCES "race"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seat" ADD CONSTRAINT "seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seat" ADD CONSTRAINT "seat_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_post" ADD CONSTRAINT "challenge_post_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_post" ADD CONSTRAINT "challenge_post_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;
