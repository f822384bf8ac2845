-- CreateTable
CREATE TABLE "solo_entry" (
    "playerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "size" INTEGER NOT NULL,
    "entry" JSONB NOT NULL,

    CONSTRAINT "solo_entry_pkey" PRIMARY KEY ("playerId","id")
);

-- CreateIndex
CREATE INDEX "solo_entry_playerId_revision_idx" ON "solo_entry"("playerId", "revision");

-- AddForeignKey
ALTER TABLE "solo_entry" ADD CONSTRAINT "solo_entry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
