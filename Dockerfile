# The client is committed, so Go alone builds the image.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags="-s -w -X example.com/carrom/internal/cli.version=$VERSION" -o /out/carrom ./cmd/carrom \
    && mkdir /out/data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/carrom /usr/local/bin/carrom
# A new volume takes its owner from this folder.
COPY --from=build --chown=nonroot:nonroot /out/data /data
ENV CARROM_LISTEN=:8080 CARROM_DB=/data/carrom.db
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/carrom"]
