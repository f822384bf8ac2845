-- CreateTable
CREATE TABLE "redis_outage" (
    "id" INTEGER NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "redis_outage_pkey" PRIMARY KEY ("id")
);
